import nasion
from nasion.gallery.crop import pack_face, unpack_face


def test_a_simplified_mesh_keeps_its_cheeks(data):
    face = nasion.find_face(nasion.read(data / "faces" / "bust.glb", scale=47))
    assert unpack_face(pack_face(face)).observed.mean() > face.observed.mean() - 0.03
