#include "nasion/face/fitting/mouth_gap.h"

#include <algorithm>

#include "nasion/math/ramp.h"

namespace nasion::face {

MouthGap::MouthGap(const FitStage& stage, const Fit& fit, const MouthOptions& options)
    : pose_(fit.pose), options_(options) {
  const MorphableModel& model = stage.model();
  const auto at = [&](const char* name, const Fit& of) {
    return stage.landmark(model.landmark_index(name), of);
  };
  Fit neutral = fit;
  std::fill(neutral.weights.begin() + model.identity_count(), neutral.weights.end(), 0.0f);
  const float lips = norm(at("labiale_superius", neutral) - at("labiale_inferius", neutral));

  const Vec3f upper = at("labiale_superius", fit), lower = at("labiale_inferius", fit);
  const Vec3f left = at("cheilion_left", fit), right = at("cheilion_right", fit);
  center_ = (upper + lower) / 2;
  up_ = normalized(upper - lower);
  forward_ = normalized(cross(left - right, up_));
  across_ = cross(up_, forward_);
  half_width_ = norm(left - right) / 2;
  half_height_ = std::max((norm(upper - lower) - lips) / 2 - options.lip_margin, 0.0f);
  corner_depth_ = dot(center_ - (left + right) / 2, forward_);
}

float MouthGap::area() const { return 3.14159f * half_width_ * half_height_; }

size_t MouthGap::count_across(Span<const Vec3f> points) const {
  if (!(area() > 0)) return 0;
  return std::count_if(points.begin(), points.end(), [&](const Vec3f& point) {
    const Vec3f offset = pose_(point) - center_;
    const float aside = square(dot(offset, across_) / half_width_);
    const float height = dot(offset, forward_) + corner_depth_ * aside;  // over the lips' arch
    return aside + square(dot(offset, up_) / half_height_) < 1 &&
           height > -options_.max_depth_behind && height < options_.max_depth_before;
  });
}

}  // namespace nasion::face
