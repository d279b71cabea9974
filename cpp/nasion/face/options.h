// The numbers that steer the face detector. Lengths are millimetres on an average adult's face: a
// child's is brought to that size first.
//
// Each group says what a change to it invalidates. A classifier that was trained with other values
// still runs, but judges worse. A template is what the default matcher keeps of a face; it doesn't
// record these options, so compare only templates that were made with the same ones.
#pragma once

#include <cstddef>
#include <vector>

namespace nasion::face {

using std::size_t;

// Cutting a scene into objects. Needs no retraining.
struct SceneOptions {
  // A head with its shoulders is narrower, and is searched as it is.
  float min_scene_width = 600;
  // The gap that parts two objects.
  float voxel_size = 25;
  // Flying pixels leave fewer in a voxel, and a face sampled 7 mm apart three times as many.
  size_t min_voxel_points = 4;
  // 100 square centimetres, the least of a face that can be recognised.
  size_t min_object_voxels = 16;
  // Walls are sought in each such block with the 26 about it, which is wider than a head.
  float wall_block_size = 100;
  // Standard deviations along a wall's narrower side, and across it. A head has about 45 and 20.
  float min_wall_width = 65;
  float max_wall_roughness = 16;
  // On either side of a wall, beyond twice its roughness.
  float wall_margin = 10;
  // Each object costs about a millisecond, and a thorough search of one some tens.
  size_t max_objects = 24;
  size_t max_thorough_objects = 2;
  // An object whose points are farther apart can't show a face of the model's size.
  float max_spacing = 8;
  // What stands out of a wall by so many voxels may be the nose of a face that sank into it.
  size_t min_relief_voxels = 3;
  size_t max_relief_voxels = 48;
  size_t max_reliefs = 4;
};

// Nested surfaces, as from CT or MRI. Needs no retraining.
struct LayerOptions {
  // Of the cells in which the outermost point is sought. Narrower ones part layers on steeper
  // slopes.
  float cell_width = 3;
  // Cells widen until they hold so many points, of all layers, and of the outer one.
  float min_cell_points = 4.5f;
  float min_outer_cell_points = 2.6f;
  // Between two layers; anything closer is a scanner's noise.
  float min_gap = 1.2f;
  // Of the cells. Hair, hands, eyeballs and a depth camera's noise put a second layer in fewer.
  float min_nested_share = 0.46f;
};

// Nose tips and inner eye corners. Needs all the classifiers retrained.
struct KeypointOptions {
  // Fine enough to show a nose, and coarse enough to make every scan cost about the same.
  float voxel_size = 5;
  // A point protrudes by the distance between the centroids of these two neighbourhoods. The first
  // averages out noise, and the second reaches the base of a nose.
  float patch_radius = 9;
  float surround_radius = 24;
  // In points, weighted by their nearness. Fewer are strays, which all protrude.
  float min_patch_support = 1.7f;
  float min_surround_support = 6;
  // The flattest nose protrudes more.
  float min_protrusion = 3;
  // Between nose candidates. The rim of a hole can protrude more than the tip beside it, so the
  // second is tried if the first finds nothing like a nose. Keep both under `surround_radius`,
  // which is as far as neighbours are sought.
  float nms_radius = 6.5f;
  float retry_nms_radius = 4.5f;
  // Bounds the time that a rough surface takes.
  size_t max_nose_candidates = 6000;
  // From a nose tip to an inner eye corner, with room for any adult. The range grid in which they
  // are sought ends about 64 mm to each side of the nose's axis.
  float min_eye_distance = 32;
  float max_eye_distance = 72;
  // Behind the nose tip; what is deeper is the far side of the head, or the background.
  float max_eye_depth = 80;
  // Mean curvature in 1/mm. Noise on a cheek stays under it.
  float min_eye_concavity = 0.012f;
  // A nose's spin image takes in the eyes and the mouth, and an eye corner's the brow and the nose.
  float nose_spin_radius = 75;
  float eye_spin_radius = 40;
  // Along each side of a spin image, so that a bin is about a voxel wide.
  size_t spin_bins = 15;
  // A small spin image, of the nose alone, screens the candidates at a tenth of the cost.
  float screen_radius = 40;
  size_t screen_bins = 8;
  // The rest need no retraining. The screen's log odds, for a candidate to go on: all but 1 in 100
  // real noses do, and 1 in 9 other places. Of those, the best so many.
  float min_screen_score = -2;
  size_t max_screened_noses = 32;
  // The same where no pains are spared, as for a face without a nose.
  float min_lenient_screen_score = -8;
  size_t max_lenient_noses = 400;
  // Of those log odds in a nose's score. The screen sees finer shape, and mends a few ranks.
  float screen_weight = 0.15f;
};

// From a nose tip to poses of the mean face. Needs the pose and face classifiers retrained.
struct PoseOptions {
  // Of a ball about the nose tip that holds the face.
  float head_radius = 130;
  // A few hundred points a face, since dozens of poses are tried.
  float voxel_size = 9;
  // The two true corners are nearly always among so many of the best.
  size_t max_eye_corners = 3;
  // Angles about the nose's axis, for poses that need no eye. ICP makes up half a step. At most
  // 360.
  size_t roll_samples = 12;
  // The greatest correspondence distance at each step of ICP. The mean face's grid holds no match
  // beyond 28.
  std::vector<float> distance_schedule = {28, 22, 17, 13, 10, 8, 7};
  // All poses take so many of those steps, on one in so many points. Then so many of the best
  // that differ by this much go on.
  size_t trial_steps = 4;
  size_t trial_stride = 3;
  size_t finalists = 8;
  float finalist_spacing = 4;
  // Skin that an opening mouth moves this far counts half.
  float jaw_motion = 12;
  // About how far a real face lies from the mean one.
  float inlier_distance = 6;
};

// The order in which poses are tried, and when to stop. Scores are the classifiers' decision
// values: positive for the real thing. Needs no retraining.
struct SearchOptions {
  // After an adult, faces of these sizes are sought: a toddler's, a newborn's and an infant's. The
  // classifiers allow a seventh either way, and the fit finds the size itself.
  std::vector<float> child_sizes = {0.74f, 0.56f, 0.64f};
  // If a glance fails, the search widens in four rounds. The first takes the best nose with its
  // eyes, and the second this many of the best noses, at any roll.
  size_t likely_noses = 4;
  // The third takes this many more.
  size_t unlikely_noses = 28;
  // The fourth takes this many untried points, among the candidates: the best that protrude at all.
  size_t last_resort_noses = 16;
  size_t last_resort_candidates = 160;
  // Noses nearer than this are one.
  float nose_nms_radius = 5;
  // So are poses that put the nose, and points beyond both eyes, nearer than this.
  float pose_nms_radius = 15;
  // Each costs a coarse fit of a few milliseconds.
  size_t max_poses_per_round = 4;
  // For the first two rounds, and for the later ones.
  float likely_pose_score = 0;
  float min_pose_score = -1.5f;
  // A face that scores this ends the search. Failing one, the best is kept if it scores the second,
  // which passes real profiles and about 1 in 100 simulated objects.
  float plain_face_score = 0.5f;
  float min_face_score = -0.35f;
  // A fit that doesn't pass is begun again, turned by so many radians up, down and to each side, if
  // its pose scores the first and it the second. Few objects do both.
  float restart_angle = 0.2f;
  float min_restart_pose_score = -0.35f;
  float min_restart_score = -1;
  // The model can be shrunk onto a mouth or a chin, so a small face needs more for both.
  float plain_child_score = 2;
  float min_child_score = 0.65f;
  // In a clean scan, a face that isn't plain is none if it scores less than the first, or lacks the
  // shape of more landmarks than the second.
  float min_clean_face_score = 0.1f;
  float max_missing_features = 3.5f;
  // A fit may have slid off a flat nose. If no face is plain, the best few that score above this
  // are fitted again, held by the scan's nose tip.
  float min_refit_score = -1.5f;
  size_t max_refits = 3;
  // How far that tip may lie from the fit's.
  float max_slide = 20;
};

// The glance that a scan or each object of a scene gets, and what is left of one beside a face.
// Scores are as in SearchOptions. Needs no retraining.
struct GlanceOptions {
  // Noses rank as well as at the classifiers' own spacing, at half the cost.
  float voxel_size = 7;
  // Whatever they score, so many are tried in a scan of a head, and so many in the nearest objects
  // of a scene. A real face's nose is among the best 8 in all but 1 scan of 60.
  size_t first_noses = 3;
  size_t nearest_noses = 14;
  // The best nose of nearly every face scores more, and that of most other things less.
  float min_nose_score = -0.5f;
  // Only a nose that scores this is tried where the body of someone already found may be, with its
  // collar and folds.
  float plain_nose_score = 0.5f;
  // So many noses in a row may fail.
  size_t max_failed_noses = 4;
  // A pose that scores the first is fitted, and the second earns its object a longer search.
  float min_pose_score = -0.7f;
  float promising_pose_score = -0.3f;
  // In mm², of surface that is nobody's head, within so far of a nose: a third of a face.
  float min_area = 7000;
  float area_radius = 85;
  // One size for all children who are too small to pass for adults.
  float child_size = 0.68f;
  // They are sought in an object's parts: pieces with a gap of the first between them, the second
  // in a voxel, and the area of the third, which is half a head's. So many parts may turn out
  // empty.
  float part_voxel_size = 15;
  size_t min_part_voxel_points = 2;
  float min_part_area = 20000;
  size_t max_empty_parts = 3;
  // A scene gives many chances to err. So a doubtful face is kept beside a better one, and ends the
  // search of its head, only if its score and its pose's add up to this; for a child, to
  // what a plain one scores.
  float min_joint_score = 0.3f;
};

// One stage of the fit.
struct StageOptions {
  // The model's first so many; with the expression modes they must make a multiple of 16.
  size_t identity_modes;
  // The greatest correspondence distance at each Gauss-Newton step.
  std::vector<float> distance_schedule;
  // Divides the points' weight. Above 1, they count for less and the face stays nearer the mean.
  float regularization;
  // Up to 1: how far a noisy adult gets the narrow prior of plain adults. In an early stage the
  // residual is the fit's, and doesn't yet tell the scan's noise.
  float adult_prior_weight = 0;
};

// Fitting the morphable model. Needs the face classifier and the matcher retrained, and changes
// templates, except for `tracking`, which only FaceDetector::refine reads.
struct FitOptions {
  // The upper face settles first, since the jaw's opening is still unknown.
  StageOptions upper_face = {16, {12, 8, 6}, 4};
  // Skin that an opening mouth moves this far counts a quarter in that stage.
  float jaw_motion = 4;
  // A shut mouth can't find its way to an open one, or back, so these compete, as shares of the
  // model's open mouth. All take the first stage below, and so many of the best the second.
  std::vector<float> jaw_openings = {0, 0.45f, 0.9f, 1.35f, 1.8f};
  // A small jaw competes too, since it can pass for an open one.
  StageOptions jaw_trial = {16, {7}, 2};
  size_t jaw_finalists = 3;
  // An opening drops out if it has so many inliers fewer than the best.
  float jaw_margin = 100;
  StageOptions jaw_final = {16, {5, 3.5f}, 2};
  // Good enough to tell a face by.
  StageOptions middle = {48, {4, 3.5f, 3}, 1, 1};
  // All modes. The full mesh would cost three times as much, and tell people apart no better.
  StageOptions fine = {128, {3, 2.5f}, 1, 1};
  // From an earlier fit, it brings the face as far as the jaw's stages would.
  StageOptions tracking = {16, {12, 8, 5, 3.5f}, 2};

  // The prior on the logarithm of the size: adults about the model's, and a share of children.
  float adult_size_std = 0.055f;
  float child_share = 0.15f;
  float child_size = 0.75f;
  float child_size_std = 0.2f;
  // Between these sizes a face is ever more taken for an adult's.
  float max_child_size = 0.76f;
  float min_adult_size = 0.86f;
  // A fit that ends this far from the size that it began at, as a share, is begun again there.
  float max_size_change = 0.11f;
  size_t max_restarts = 2;

  // Of the points for the coarse, the middle and the full mesh: about two a vertex.
  float coarse_voxel_size = 6;
  float middle_voxel_size = 3.2f;
  float fine_voxel_size = 1.9f;
  // The crop about the nose tip, with room for an open jaw and an error in the pose.
  float crop_side = 95;
  float crop_above = 115;
  float crop_below = 135;
  float crop_before = 25;
  float crop_behind = 110;

  // The correspondence distance is at least so many residuals, so that noise isn't cut off.
  float min_distance_in_residuals = 3.5f;
  // Points up to this much farther off count against a vertex, as hair or a hand over it.
  float occluder_distance = 8;
  // Neighbouring points share their errors, so this many mm² count as one measurement in a clean
  // scan, and more in a noisy one.
  float patch_area = 25;
  // What the model can't express, even of a perfect scan.
  float model_error = 0.3f;
  // Of a landmark that a person placed.
  float landmark_error = 1;
  // A depth camera strews points behind every outline. From the first residual to the second, a
  // scan is ever more taken for one, and its surfaces that face away count ever less.
  float clean_residual = 0.75f;
  float noisy_residual = 1.25f;
  // Cosines to the view, between which such a surface goes from counting nothing to fully.
  float min_incidence = 0.05f;
  float full_incidence = 0.4f;
};

// Telling an open mouth from a shut one. Needs what FitOptions does.
struct MouthOptions {
  // Of the gap between the fit's lips, at its top and bottom, where the scan's lips may still be.
  float lip_margin = 1.5f;
  // From the lips' own arch. Teeth and tongue are further back, and a hand further forward.
  float max_depth_behind = 5;
  float max_depth_before = 8;
  // A point across the gap counts against an opening as much as so many on the face count for it.
  float point_cost = 1;
  // Between the sides of the mesh's slit. Up to the first, the mouth is shut. Up to the second it
  // is if the scan has surface between them, no deeper behind them than the third.
  float max_shut_gap = 3;
  float max_bridged_gap = 11;
  float max_bridge_depth = 2.5f;
};

// Hair falls over the forehead and the sides, so vertices there count less. Needs all that
// FitOptions does, and the pose classifier.
struct HairOptions {
  // Above the nose tip: from the brows to the hairline, and the weight left there.
  float forehead_start = 48;
  float forehead_end = 75;
  float forehead_weight = 0.25f;
  // From the midline: from the eyes' outer corners to the temples, and the weight left there.
  float side_start = 50;
  float side_end = 68;
  float side_weight = 0.4f;
};

// Where the scanner was, from the density of the points. Needs what FitOptions does.
struct ViewOptions {
  // Enough to give the direction within a few degrees.
  size_t max_points = 2500;
  // The fit is still rough at this stage.
  float max_distance = 10;
  // The density that is reached by the best-seen seventh of the face stands for a square view.
  size_t best_seen_part = 7;
  // Vertices with more than this share of it all count alike.
  float full_density = 0.5f;
};

// The evidence that tells a face from whatever else the model was fitted to. Needs the face
// classifier retrained, except for the last four, which apply before it.
struct CheckOptions {
  // Points farther from the model say nothing about it.
  float max_distance = 20;
  // A point is on the face within this distance, plus so many residuals.
  float tolerance = 1.5f;
  float tolerance_in_residuals = 2;
  // A vertex with so many points, after smoothing, is wholly covered.
  float full_coverage = 0.4f;
  // In a scan with a larger one, points behind the skin are strays, and no surface of their own.
  float max_clean_residual = 0.75f;
  // The face smoothed so many times has lost its nose and lips; the difference is its relief. At
  // most 100.
  size_t relief_smoothing_rounds = 4;
  // No scanner is this noisy and still shows a face.
  float max_residual = 3.5f;
  // The share of the face with points on it. The model can be bent to fit any smaller scrap.
  float min_coverage = 0.2f;
  // Beside the model's: from under a newborn's to over the largest adult's.
  float min_size = 0.42f;
  float max_size = 1.35f;
};

// Which points are skin. Needs the matcher retrained, and changes templates.
struct SkinOptions {
  // Points farther from the model have no say.
  float max_distance = 12;
  // A point's weight falls to zero at this distance, plus so many residuals.
  float tolerance = 1.8f;
  float tolerance_in_residuals = 3.5f;
  // In a scan with a larger one, points behind the model are strays, and cast doubt on those
  // beside.
  float max_clean_residual = 0.9f;
  // Smoothing covers a few points: a round for so many mm² a point, and so many a mm of residual.
  float area_per_round = 3;
  float rounds_per_residual = 2;
  size_t max_rounds = 6;
  // The mean weight of the points about a vertex. Under hair or a hand it is lower.
  float min_inlier_share = 0.4f;
  // As a share of the usual density of points. Sparser ones are strays.
  float min_density = 0.15f;
  // Points a mm² that are never strays, however dense a simplified mesh is about the eyes.
  float ample_density = 0.02f;
};

// Patches where the scan leaves the fitted model. Changes templates.
struct PatchOptions {
  // A point is on the model within this distance, plus so many times the scan's noise.
  float tolerance = 1.2f;
  float tolerance_in_noises = 2;
  // From the model: a hand stands as high over a cheek, and a missing nose is as deep.
  float max_height = 60;
  float max_depth = 34;
  // In a noisier scan a step can't be told from a slope, and no patch is followed.
  float max_noise = 1;
  // There, the least cosine to the view at which a vertex was in sight.
  float min_incidence = 0.3f;
  // In mm². Smaller patches are spikes and lashes, or else nostrils, which the mesh spans.
  float min_area = 35;
  float max_nostril_area = 130;
  // Second differences between pixels 2.5 mm apart, plus so many times the noise. A swelling of 15
  // mm has a third of the first, and a step of 3 mm exceeds it. The second is for a patch within
  // skin.
  float max_roughness = 0.8f;
  float max_lump_roughness = 3;
  float roughness_in_noises = 1.5f;
  // Of such a patch's rim, the share that is skin; and of its area, the share that may be rougher.
  float min_enclosed_share = 0.75f;
  float max_edge_share = 0.3f;
  // The outline counts as skin where the patch is under this share of its greatest height.
  float max_sinking_share = 0.7f;
  // Any other patch must join the skin smoothly: along so much of its rim for each break in it, and
  // along so many times its own width.
  float min_joins_per_break = 0.6f;
  float min_joins = 1;
  // No cheek or chin is this rough, plus those noises, but at the edge of something that lies on
  // it.
  float min_step_roughness = 1.8f;
  // In a noisier scan, ripples are as rough.
  float max_step_noise = 0.62f;
  // At the median, plus a noise: a chin that is rougher has a beard.
  float min_beard_roughness = 0.25f;
};

// The skin's colour, in logarithms of the channels' ratios. Changes templates.
struct ColorOptions {
  // Of red over green. Every complexion has less, either way, under any usual lamp.
  float max_redness = 0.8f;
  // The median distance of the skin's hues from their middle. A viewer's colour map has more.
  float max_hue_spread = 0.12f;
  // What has so much less red over blue than the skin is cloth, or grey or black hair.
  // In a washed-out picture less is enough: the second, as a share of the skin's, but the third at
  // least.
  float max_warmth_loss = 0.25f;
  float max_warmth_share = 0.7f;
  float min_warmth_loss = 0.09f;
  // As a share of the skin's. Stubble and most shadows are brighter.
  float min_brightness = 0.42f;
  // A chin that is so much darker than the skin, or paler in hue, may have a beard.
  float beard_brightness = 0.62f;
  float beard_warmth_loss = 0.12f;
  // In mm², on the front of the face: within so far behind the nose tip, and below it.
  float min_covering_area = 1500;
  float front_depth = 50;
  float front_height = 74;
};

// Placing landmarks, and judging a fit to given ones. Needs no retraining.
struct LandmarkOptions {
  // In a noisier scan the shape about a landmark says less than the model, which then places it.
  float max_noise = 0.9f;
  // A step each: how far from the landmark's last place its regressor is asked.
  std::vector<float> vote_spreads = {2.5f, 2, 1.5f};
  // In its own deviations: a shift of so many counts by two thirds, and one of twice that fully.
  float doubtful_shift = 1.1f;
  // Log odds of its feature: under the first the scan lacks it, and over the second it is found.
  float min_presence_score = -1;
  float sure_presence_score = 1;
  // Where the model and the regressor disagree by more, one of them is far off.
  float max_sure_shift = 5.5f;
  // Of the surface close about a landmark, the share that the scan must have.
  // The chin and the brow can be placed only from surface all round them.
  float min_coverage = 0.25f;
  float min_blunt_coverage = 0.85f;
  // Of the vertices within 5 mm, the shares that must be observed, and may be covered.
  float min_observed_near = 0.4f;
  float max_covered_near = 0.3f;
  // In a noisy scan, a landmark that the expression moves further is the model's guess.
  float max_noisy_expression = 3;
  // A lip's border is sought so far from where its shape puts it, if red over green rises so much.
  // It lies at this share of the rise, since a lip goes on reddening towards the mouth.
  float max_border_shift = 7;
  float min_lip_contrast = 0.05f;
  float border_share = 0.4f;
  // Of that border: colour is blurred, and lies a little off its points.
  float border_deviation = 1.5f;
  // One that is farther from the scan's triangles is over a hole, and stays where it is.
  float max_snap_distance = 2.5f;
  // The mesh follows a landmark out to here, about the size of a nose's tip or a mouth's corner.
  float pin_radius = 18;
  // Past these limits, given landmarks belong to no face: the share of vertices observed, the
  // residual, and their mean distance from the fit. Ones that have merely slid pass.
  float min_observed = 0.1f;
  float max_residual = 6.5f;
  float max_mean_error = 5;
};

// Masks and dark glasses. The default matcher leaves out what they hide, so these change templates.
struct CoveringOptions {
  // Of the skin beside the nose that faces the scanner. A depth camera loses up to a third there.
  float max_unseen_share = 0.55f;
  float max_covered_share = 0.16f;
  // The limit falls to this as the hollows there shrink from the second depth to the first. Up to
  // the noise below, a cloth is followed as skin, and hollows under the first tell it by
  // themselves.
  float max_taut_covered_share = 0.03f;
  float taut_hollow = 2.2f;
  float bare_hollow = 5;
  float max_clear_noise = 1.15f;
  // An infant's hollows are as shallow.
  float min_clear_size = 0.76f;
  // About the eyes, as a share of the cheeks'. A lamp overhead leaves more.
  float min_eye_brightness = 0.28f;
};

// When a face is flagged. These change nothing else.
struct VerdictOptions {
  // Of the face's area. A profile shows about half, and should pass.
  float min_coverage = 0.4f;
  // In mm² of the inner face, where hair is unusual.
  // A depth camera makes false bumps on the nose and the chin, and gets the second limit.
  float max_covered_area = 200;
  float max_noisy_covered_area = 800;
  // In mm² of the inner face that is missing, though its cosine to the view is over the second.
  // A depth camera loses a strip beside the nose.
  float max_hidden_area = 1000;
  float max_noisy_hidden_area = 2400;
  float min_hidden_incidence = 0.6f;
  // In mm² of the cheeks and the chin: a step some 30 mm long.
  float max_step_area = 170;
  // Landmarks whose shape the scan lacks. A cleft may take two, and a mask takes more.
  float max_missing_features = 2.5f;
  // A gap between the fit's lips of so many mm² is false if skin covers this share of it.
  float min_mouth_gap = 250;
  float max_bridged_share = 0.5f;
  // The face classifier's decision value, under which the fit is more often wrong than right.
  // A true face scores far higher in a clean scan than in a noisy one.
  float min_detection_score = 1.5f;
  float min_noisy_detection_score = 0.1f;
  // The median distance from given landmarks to a better fit's. Careful placing is nearer.
  float max_landmark_slide = 5;
};

struct DetectorOptions {
  SceneOptions scene;
  LayerOptions layers;
  KeypointOptions keypoints;
  PoseOptions pose;
  SearchOptions search;
  GlanceOptions glance;
  FitOptions fit;
  MouthOptions mouth;
  HairOptions hair;
  ViewOptions view;
  CheckOptions check;
  SkinOptions skin;
  PatchOptions patches;
  ColorOptions color;
  LandmarkOptions landmarks;
  CoveringOptions coverings;
  VerdictOptions verdict;
};

}  // namespace nasion::face
