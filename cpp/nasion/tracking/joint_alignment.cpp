#include "nasion/tracking/joint_alignment.h"

#include "nasion/math/box.h"
#include "nasion/math/parallel.h"
#include "nasion/math/ramp.h"

namespace nasion::tracking {
namespace {

// Millimetres on an adult: what turns with the head. The jaw's expression is taken out.
constexpr Box<float> kHead{{-110, -85, -190}, {110, 145, 22}};
constexpr float kSpacing = 6;                                     // between a frame's points
constexpr float kDistances[] = {4, 2, 1}, kDistanceInNoises = 3;  // of pairs, a step each
constexpr size_t kPartners = 6;                                   // of each frame
constexpr float kMinViewCosine = 0.2f;  // between two frames that share much surface
// They hold all frames to the face frame, in the weight of so many points, at this radius in mm.
constexpr double kDamping = 1, kRadius = 80;
constexpr size_t kUnknowns = 6;

// A frame's points on the neutral head.
struct Points {
  std::vector<Vec3f> places;
  std::vector<Attachment> attachments;
  std::vector<float> weights;
};

Points points_of(const PosedFrame& frame, const PersonalFace& face) {
  Points own;
  for (const Vec3f& point : frame.points(kSpacing * face.size())) {
    if (kHead.squared_distance(point / face.size()) == 0) own.places.push_back(point);
  }
  own.attachments = attach(own.places, face);
  for (size_t i = 0; i < own.places.size(); ++i) {
    own.places[i] -= frame.move(own.attachments[i]);
    own.weights.push_back(frame.at(own.places[i], own.attachments[i]).weight);
  }
  return own;
}

// From the most like its own view to the least that is of use, evenly.
std::vector<size_t> partners_of(size_t own, const std::vector<PosedFrame>& frames) {
  const auto view_of = [&](size_t i) {
    return normalized(frames[i].camera_from_face.inverse().translation - face::kHeadCenter);
  };
  std::vector<std::pair<float, size_t>> ranked;
  for (size_t i = 0; i < frames.size(); ++i) {
    const float cosine = dot(view_of(own), view_of(i));
    if (i != own && cosine > kMinViewCosine) ranked.emplace_back(-cosine, i);
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<size_t> partners;
  const size_t count = std::min(kPartners, ranked.size());
  for (size_t k = 0; k < count; ++k) partners.push_back(ranked[k * ranked.size() / count].second);
  return partners;
}

// Of the motion of these points against the other frame's surface.
face::GramMatrix pair_equations(const Points& own, const Rigid3f& moved, const PosedFrame& other,
                                float max_distance) {
  face::GramMatrix gram(face::GramMatrix::kRowAlignment);
  const Mat3<float> face_from_camera = other.camera_from_face.rotation.transposed();
  for (size_t i = 0; i < own.places.size(); ++i) {
    const Vec3f place = moved(own.places[i]);
    const PosedFrame::Sample sample = other.at(place, own.attachments[i]);
    const float root =
        std::sqrt(own.weights[i] * sample.weight) * tukey_root(sample.distance, max_distance);
    if (!(root > 0)) continue;
    const Vec3f n = face_from_camera * sample.normal * root, lever = cross(place, n);
    const float terms[] = {lever.x, lever.y, lever.z, n.x, n.y, n.z, -root * sample.distance};
    std::copy(std::begin(terms), std::end(terms), gram.next_row());
  }
  gram.flush();
  return gram;
}

// The residuals fall as the first frame moves, and rise as the second does.
void add_pair(const face::GramMatrix& gram, size_t first, size_t second,
              face::LinearSystem& system) {
  for (size_t i = 0; i < kUnknowns; ++i) {
    system.at(kUnknowns * first + i, system.unknowns()) += gram.at(i, kUnknowns);
    system.at(kUnknowns * second + i, system.unknowns()) -= gram.at(i, kUnknowns);
    for (size_t j = 0; j < kUnknowns; ++j) {
      system.at(kUnknowns * std::min(first, second) + i, kUnknowns * std::max(first, second) + j) -=
          gram.at(i, j);
      if (j < i) continue;
      for (const size_t frame : {first, second})
        system.at(kUnknowns * frame + i, kUnknowns * frame + j) += gram.at(i, j);
    }
  }
}

}  // namespace

void align_jointly(std::vector<PosedFrame>& frames, const PersonalFace& face, float noise) {
  std::vector<Points> points(frames.size());
  std::vector<std::pair<size_t, size_t>> pairs;
  parallel_for(frames.size(), 1, [&](size_t i, size_t) { points[i] = points_of(frames[i], face); });
  for (size_t i = 0; i < frames.size(); ++i) {
    for (const size_t partner : partners_of(i, frames)) pairs.emplace_back(i, partner);
  }
  std::vector<Rigid3f> moved(frames.size());
  for (const float distance : kDistances) {
    std::vector<face::GramMatrix> grams(pairs.size(), face::GramMatrix(0));
    parallel_for(pairs.size(), 1, [&](size_t k, size_t) {
      const auto [own, other] = pairs[k];
      grams[k] = pair_equations(points[own], moved[own], frames[other],
                                distance + kDistanceInNoises * noise);
    });
    face::LinearSystem system(kUnknowns * frames.size());
    for (size_t k = 0; k < pairs.size(); ++k)
      add_pair(grams[k], pairs[k].first, pairs[k].second, system);
    for (size_t i = 0; i < system.unknowns(); ++i) {
      system.at(i, i) += kDamping * (i % kUnknowns < 3 ? kRadius * kRadius : 1);
    }
    std::vector<double> x(system.unknowns());
    system.eliminate(x.size());
    system.back_substitute(x.size(), x);
    for (size_t i = 0; i < frames.size(); ++i) {
      const double* own = &x[kUnknowns * i];
      const Rigid3f step =
          cayley_step(Vec3d{own[0], own[1], own[2]}, Vec3d{own[3], own[4], own[5]}).as<float>();
      moved[i] = step * moved[i];
      frames[i].camera_from_face = frames[i].camera_from_face * step.inverse();
    }
  }
}

}  // namespace nasion::tracking
