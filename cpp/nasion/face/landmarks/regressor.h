// A small neural network that reads the shape about a place, and says where its landmark is from
// there. Applied again and again it comes to rest on the landmark, as in Xiong and De la Torre,
// "Supervised descent method and its applications to face alignment" (2013).
#pragma once

#include <string>
#include <vector>

#include "nasion/face/dense_layer.h"

namespace nasion::face {

class Regressor {
 public:
  struct Step {
    float x, y;                      // millimetres to the landmark
    float deviation_x, deviation_y;  // of those
    float presence;                  // the log odds that the landmark is near, and bare
  };

  // From the arrays "landmark_regressors/NAME_0" and so on: a layer each, with its biases last.
  Regressor(const io::Parameters& parameters, const std::string& name, size_t inputs);

  bool is_trained() const { return network_.is_trained(); }
  // One for each row of features.
  std::vector<Step> steps(Span<const float> features) const;

 private:
  Perceptron network_;
};

}  // namespace nasion::face
