// The parts of the extension. Each adds its functions and classes to the submodule that it is
// given.
#pragma once

#include <pybind11/pybind11.h>

namespace nasion::bindings {

void bind_spatial(pybind11::module_& geometry);
void bind_surface(pybind11::module_& geometry);
void bind_registration(pybind11::module_& geometry);
void bind_geodesics(pybind11::module_& geometry);
void bind_camera(pybind11::module_& camera);
void bind_io(pybind11::module_& io);
void bind_face(pybind11::module_& face);
void bind_face_options(pybind11::module_& face);
void bind_face_stages(pybind11::module_& face);
void bind_tracking(pybind11::module_& tracking);
void bind_head(pybind11::module_& head);
void bind_measurement(pybind11::module_& measurement);
void bind_recognition_options(pybind11::module_& recognition);
void bind_recognition(pybind11::module_& recognition);

}  // namespace nasion::bindings
