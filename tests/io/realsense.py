"""A RealSense recording, made with the SDK's software device."""

import time

import numpy as np


def sdk_intrinsics(rs, camera, model="brown_conrady"):
    """From a dictionary of width, height, fx, fy, cx, cy and perhaps `coeffs`."""
    made = rs.intrinsics()
    made.width, made.height, made.fx, made.fy = (camera[k] for k in ("width", "height", "fx", "fy"))
    made.ppx, made.ppy = camera["cx"], camera["cy"]
    made.model, made.coeffs = getattr(rs.distortion, model), camera.get("coeffs", [0] * 5)
    return made


def sdk_extrinsics(rs, color_from_depth):
    """From a 4 × 4 matrix in millimetres."""
    made = rs.extrinsics()
    made.rotation = color_from_depth[:3, :3].T.ravel().tolist()
    made.translation = (color_from_depth[:3, 3] / 1000).tolist()
    return made


def record(rs, path, frames, cameras, color_from_depth, depth_units=0.001):
    """frames: pairs of depth and BGR arrays. cameras: the intrinsics of each, as dictionaries."""
    device, sensors, profiles = rs.software_device(), [], []
    kinds = [
        ("Depth", rs.stream.depth, rs.format.z16, 2),
        ("Color", rs.stream.color, rs.format.bgr8, 3),
    ]
    for number, (name, kind, pixel_format, size) in enumerate(kinds):
        stream, camera = rs.video_stream(), cameras[number]
        stream.type, stream.fmt, stream.bpp, stream.uid = kind, pixel_format, size, number
        stream.width, stream.height, stream.fps = camera["width"], camera["height"], 30
        stream.intrinsics = sdk_intrinsics(rs, camera)
        sensors.append(device.add_sensor(name))
        profiles.append(sensors[-1].add_video_stream(stream, True))
    sensors[0].add_read_only_option(rs.option.depth_units, depth_units)
    profiles[0].register_extrinsics_to(profiles[1], sdk_extrinsics(rs, color_from_depth))
    device.register_info(rs.camera_info.serial_number, "1")
    recorder = rs.recorder(str(path), device)
    for sensor, profile in zip(sensors, profiles, strict=True):
        sensor.open(profile)
        sensor.start(lambda frame: None)
    for number, images in enumerate(frames):
        for sensor, profile, image in zip(sensors, profiles, images, strict=True):
            frame = rs.software_video_frame()
            frame.bpp, frame.stride = image[0, 0].nbytes, image[0].nbytes
            frame.pixels = np.ascontiguousarray(image).view(np.uint8).ravel()
            frame.frame_number, frame.timestamp = number + 1, 1000 * (1 + number / 30)
            frame.domain, frame.depth_units = rs.timestamp_domain.hardware_clock, depth_units
            frame.profile = profile.as_video_stream_profile()
            sensor.on_video_frame(frame)
        time.sleep(1 / 30)  # it is played back at the pace at which it was recorded
    for sensor in sensors:
        sensor.stop()
        sensor.close()
    del recorder
