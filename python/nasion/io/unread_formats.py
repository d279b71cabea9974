"""Formats of 3D scans that Nasion doesn't read, and what to do with such a file."""

_SUFFIXES = {
    "convert it to PLY, as with CloudCompare": ".e57 .las .laz .ptx .ptg .fls .rcp .rcs",
    "convert it to PLY, OBJ or glTF, as with Blender": (
        ".usd .usda .usdc .usdz .fbx .abc .blend .x3d .x3dv .x3db .x3dz"
    ),
    "convert it to PLY or OBJ, as with MeshLab": ".3mf .dae .3ds .ctm .gts .qobj .u3d .amf",
    "unpack it to PLY with Draco's draco_decoder": ".drc",
    "save it as .vtp or PLY, as with ParaView": ".vts .pvtp .pvtu .vtkhdf",
    "export it as OBJ or PLY from the program that made it": (
        ".tsb .tom .3dm .wrp .a3d .sproj .vvd .cdm .iv .zdf .ztl"
    ),
}
REMEDIES = {suffix: remedy for remedy, names in _SUFFIXES.items() for suffix in names.split()}
