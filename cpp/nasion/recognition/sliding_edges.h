// Colour lies some millimetres off the shape, differently in each view, so each block of a face's
// edges slides over the other face's to where they agree best.
#pragma once

#include "nasion/recognition/maps.h"

namespace nasion::recognition {

// These numbers change scores, and need the matcher retrained.
constexpr int kSlideDown = 3, kSlideAcross = 5;  // pixels, at most
constexpr float kSlideCost = 0.001f;             // in correlation, for each squared pixel

// A plane with blank margins to slide into.
template <class T>
struct alignas(64) PaddedPlane {
  static constexpr int kStride = kUvColumns + 16;
  std::array<T, (kUvRows + 2 * kSlideDown + 1) * kStride> pixels{};

  T* row(int number) { return &pixels[16 + (number + kSlideDown) * kStride]; }
  const T* row(int number) const { return &pixels[16 + (number + kSlideDown) * kStride]; }
};

struct Slide {
  int down, across;
  float product;  // of the two blocks' edges there, each pixel counted by how surely both saw it

  float cost() const { return kSlideCost * static_cast<float>(down * down + across * across); }
};

// A face's edges times how surely they were seen, rounded to few enough levels that a processor
// multiplies a whole row of them at once. That moves a block's correlation by about 0.001.
class SlidingEdges {
 public:
  SlidingEdges();
  void assign(const FeatureMaps& maps);

  // For each block, the slide of `other` with the highest correlation less its cost. A correlation
  // is a product over that block's `norms`.
  std::array<Slide, kBlocks> best_slides(const SlidingEdges& other,
                                         const std::array<float, kBlocks>& norms) const;

 private:
  alignas(64) FeatureMaps::Plane still_[FeatureMaps::kEdgePlanes];
  PaddedPlane<std::uint8_t> raised_[FeatureMaps::kEdgePlanes];  // the same, made positive
};

}  // namespace nasion::recognition
