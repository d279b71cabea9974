// The report's 3D view, and its choice of panel. packing.py writes the data.
"use strict";

const $ = (selector) => document.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const data = JSON.parse($("#data").textContent);

const MISSING = -32768;
const LIMITS = [0.5, 1, 2, 3, 5, 10, 20]; // mm, offered for the ends of the colour bar
const FIELD_OF_VIEW = 18; // degrees: as in a portrait, so that the nose isn't enlarged
const MARGIN = 1.22;
const MARK_RADIUS = 0.007; // of the view's height
const MARK_LIFT = 4; // mm
const MARK_STYLES = {
  measured: [0xff8a1f, new THREE.SphereBufferGeometry(1, 12, 8)],
  estimated: [0x3d9bff, new THREE.ConeBufferGeometry(1.3, 2.2, 12)],
  given: [0x22c55e, new THREE.BoxBufferGeometry(1.7, 1.7, 1.7)],
};

function bytes(place) {
  return Uint8Array.from(atob(data.arrays[place]), (letter) => letter.charCodeAt(0));
}

function numbers([place, step]) {
  return Float32Array.from(new Int16Array(bytes(place).buffer), (n) => (n === MISSING ? NaN : n * step));
}

function lines(place) {
  return new TextDecoder().decode(bytes(place)).split("\n").filter(Boolean);
}

function signed(value, text = String(Math.abs(value))) {
  return (Number(text) === 0 ? "" : value < 0 ? "−" : "+") + text;
}

function mapColor(value, limit) {
  if (Number.isNaN(value)) return data.unseen;
  const last = data.stops.length - 1;
  const at = Math.min(Math.max(0.5 + value / (2 * limit), 0), 1) * last;
  const low = Math.min(Math.floor(at), last - 1);
  return data.stops[low].map((channel, i) => channel + (at - low) * (data.stops[low + 1][i] - channel));
}

function vertexColors(view, count, limit) {
  const own = view.colors === null ? null : bytes(view.colors);
  const observed = view.observed === null ? null : bytes(view.observed);
  const values = view.values && numbers(view.values);
  const colors = new Float32Array(3 * count);
  for (let i = 0; i < count; i++) {
    let color = own ? [0, 1, 2].map((channel) => own[3 * i + channel] / 255) : data.clay;
    if (values) color = mapColor(values[i], limit);
    else if (observed && !((observed[i >> 3] >> (i & 7)) & 1)) color = data.unseen;
    colors.set(color, 3 * i);
  }
  return new THREE.BufferAttribute(colors, 3);
}

class Viewer {
  constructor(canvas, context) {
    this.canvas = canvas;
    this.renderer = new THREE.WebGLRenderer({ canvas, context });
    this.renderer.setPixelRatio(window.devicePixelRatio);
    this.camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW, 1, 10, 10000);
    this.camera.position.z = 1;
    this.scene = new THREE.Scene();
    this.scene.background = new THREE.Color(0x1f2b3a);
    this.ambient = new THREE.AmbientLight(0xffffff);
    this.lamp = new THREE.DirectionalLight(0xffffff);
    this.lamp.position.set(-0.3, 0.4, 1);
    this.camera.add(this.lamp, this.lamp.target);
    const material = new THREE.MeshLambertMaterial({ vertexColors: THREE.VertexColors, side: THREE.DoubleSide });
    this.mesh = new THREE.Mesh(new THREE.BufferGeometry(), material);
    this.marks = new THREE.Group();
    this.scene.add(this.camera, this.ambient, this.mesh, this.marks);
    this.markMaterials = new Map(Object.values(MARK_STYLES).map(([color]) => [color, new THREE.MeshBasicMaterial({ color })]));
    this.outline = new THREE.MeshBasicMaterial({ color: 0x000000, side: THREE.BackSide });

    this.controls = new THREE.OrbitControls(this.camera, canvas);
    this.controls.screenSpacePanning = true;
    this.controls.addEventListener("change", () => this.draw());
    // Until the view is clicked, the wheel scrolls the page.
    this.controls.enableZoom = false;
    canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
    canvas.addEventListener("focus", () => (this.controls.enableZoom = true));
    canvas.addEventListener("blur", () => (this.controls.enableZoom = false));
    canvas.addEventListener("pointermove", (event) => this.read(event));
    canvas.addEventListener("pointerleave", () => ($("#reading").textContent = ""));
    canvas.addEventListener("webglcontextrestored", () => this.draw());
    new ResizeObserver(() => this.resize()).observe(canvas);
  }

  // The camera fits all of a panel's fitted faces, and stays as it is from one view to the next.
  frame(views) {
    const box = new THREE.Box3();
    for (const view of views) if (view.framed) box.union(new THREE.Box3().setFromArray(numbers(view.points)));
    const size = box.getSize(new THREE.Vector3());
    this.center = box.getCenter(new THREE.Vector3());
    this.height = MARGIN * Math.max(size.x, size.y, size.z);
    this.lookFrom(this.camera.position.clone().sub(this.controls.target));
  }

  lookFrom(direction) {
    const distance = this.height / (2 * Math.tan(THREE.Math.degToRad(FIELD_OF_VIEW / 2)));
    this.controls.target.copy(this.center);
    this.camera.position.copy(this.center).add(direction.setLength(distance));
    this.controls.minDistance = distance / 4;
    this.controls.maxDistance = distance * 3;
    this.controls.update();
  }

  show(view, limit) {
    const points = numbers(view.points);
    const geometry = new THREE.BufferGeometry();
    this.values = view.values && numbers(view.values);
    this.mesh.visible = view.triangles !== null;
    if (this.mesh.visible) {
      const corners = new (view.isLarge ? Uint32Array : Uint16Array)(bytes(view.triangles).buffer);
      geometry.setIndex(new THREE.BufferAttribute(corners, 1));
      geometry.setAttribute("position", new THREE.BufferAttribute(points, 3));
      geometry.setAttribute("color", vertexColors(view, points.length / 3, limit));
      geometry.computeVertexNormals();
    }
    this.mesh.geometry.dispose();
    this.mesh.geometry = geometry;
    // A scan's colour has its own shadows, and a map's must stay near that of the bar.
    this.ambient.intensity = view.values ? 0.62 : view.colors === null ? 0.3 : 0.75;
    this.lamp.intensity = 1.03 - this.ambient.intensity;
    this.placeMarks(view.landmarks);
    this.draw();
  }

  placeMarks(landmarks) {
    this.marks.remove(...this.marks.children);
    const points = numbers(landmarks.points);
    const arrows = landmarks.arrows && numbers(landmarks.arrows);
    const sources = lines(landmarks.sources);
    lines(landmarks.names).forEach((name, i) => {
      const [color, shape] = MARK_STYLES[sources[i]];
      const mark = new THREE.Mesh(shape, this.markMaterials.get(color));
      const outline = new THREE.Mesh(shape, this.outline);
      outline.scale.setScalar(1.3);
      mark.add(outline);
      mark.name = `${name.replaceAll("_", " ")} (${sources[i]})`;
      mark.position.fromArray(points, 3 * i);
      mark.scale.setScalar(MARK_RADIUS * this.height);
      this.marks.add(mark);
      const arrow = arrows ? new THREE.Vector3().fromArray(arrows, 3 * i) : new THREE.Vector3();
      const length = arrow.length();
      if (length) this.marks.add(new THREE.ArrowHelper(arrow.normalize(), mark.position, length, 0xffffff, length / 3, length / 5));
    });
  }

  // Names the landmark under the pointer, or gives the map's value there.
  read(event) {
    if (event.buttons) return;
    const box = this.canvas.getBoundingClientRect();
    const ray = new THREE.Raycaster();
    ray.setFromCamera({ x: (2 * event.offsetX) / box.width - 1, y: 1 - (2 * event.offsetY) / box.height }, this.camera);
    const marks = this.marks.visible ? this.marks.children.filter((mark) => mark.name) : [];
    const [hit] = ray.intersectObjects(this.values ? [this.mesh, ...marks] : marks);
    let text = hit ? hit.object.name : "";
    if (hit && hit.object === this.mesh) {
      const value = this.valueAt(hit);
      text = Number.isNaN(value) ? "not seen" : `${signed(value, Math.abs(value).toFixed(2))} mm`;
    }
    $("#reading").textContent = text;
  }

  // Mixed from the corners as the colour is, so it is NaN only where the map looks grey.
  valueAt({ face, point }) {
    const corners = [face.a, face.b, face.c];
    const places = corners.map((i) => new THREE.Vector3().fromBufferAttribute(this.mesh.geometry.attributes.position, i));
    const shares = THREE.Triangle.getBarycoord(point, ...places, new THREE.Vector3()).toArray();
    let [sum, seen] = [0, 0];
    corners.forEach((corner, i) => {
      if (Number.isNaN(this.values[corner])) return;
      sum += shares[i] * this.values[corner];
      seen += shares[i];
    });
    return seen > 0.5 ? sum / seen : NaN;
  }

  resize() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width || !height) return;
    this.renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.camera.zoom = Math.min(1, MARGIN * this.camera.aspect);
    this.camera.updateProjectionMatrix();
    this.draw();
  }

  draw() {
    // Shrunk towards the camera, the marks keep their places on the screen and clear a rough scan.
    const share = MARK_LIFT / this.camera.position.distanceTo(this.controls.target);
    this.marks.position.copy(this.camera.position).multiplyScalar(share);
    this.marks.scale.setScalar(1 - share);
    this.renderer.render(this.scene, this.camera);
  }
}

// The buffer is kept so that the view prints.
const context = $("canvas").getContext("webgl", { antialias: true, preserveDrawingBuffer: true });
document.body.classList.toggle("has-webgl", Boolean(context));
const viewer = context && new Viewer($("canvas"), context);
const chosen = { panel: 0, view: 0, name: null, limit: null };

function showView(index) {
  const buttons = all("button", all(".views")[chosen.panel]);
  const view = data.views[chosen.panel][index];
  const limit = chosen.limit ?? view.limit;
  chosen.view = index;
  buttons.forEach((button, i) => button.setAttribute("aria-pressed", i === index));
  $("#note").textContent = buttons[index].dataset.note;
  $("#scale").style.visibility = view.values ? "visible" : "hidden";
  all("#scale .bar span").forEach((tick, i) => (tick.textContent = signed((limit * (i - 2)) / 2) + (i === 4 ? " mm" : "")));
  const limits = [...new Set([...LIMITS, view.limit, limit])].sort((a, b) => a - b);
  $("#limit").replaceChildren(...limits.map((n) => new Option(`${n} mm`, n, false, n === limit)));
  viewer.show(view, limit);
  for (const part of all(".of-marks")) part.hidden = !viewer.marks.children.length;
}

// From scan to scan the same map stays up, on the same scale.
function showPanel() {
  const sections = all("section");
  chosen.panel = Math.max(sections.findIndex((section) => `#${section.id}` === location.hash), 0);
  sections.forEach((section, i) => (section.hidden = i !== chosen.panel));
  all(".views").forEach((row, i) => (row.hidden = i !== chosen.panel));
  document.body.classList.toggle("on-other", chosen.panel > 0);
  $("#printed-title").textContent = sections[chosen.panel].querySelector("h1").textContent;
  $("#panels").selectedIndex = chosen.panel;
  $("#viewer").hidden = !data.views[chosen.panel].length;
  window.scrollTo(0, 0);
  if (!viewer || $("#viewer").hidden) return;
  const same = all("button", all(".views")[chosen.panel]).findIndex((button) => button.textContent === chosen.name);
  if (same < 0) chosen.limit = null;
  viewer.frame(data.views[chosen.panel]);
  showView(Math.max(same, 0));
}

function goTo(panel) {
  location.hash = `panel-${(panel + data.views.length) % data.views.length}`;
}

$("nav").hidden = data.views.length < 2;
$("#panels").onchange = (event) => goTo(event.target.selectedIndex);
$("#previous").onclick = () => goTo(chosen.panel - 1);
$("#next").onclick = () => goTo(chosen.panel + 1);
window.onhashchange = showPanel;
for (const row of all(".views")) {
  all("button", row).forEach((button, i) => {
    button.onclick = () => {
      Object.assign(chosen, { name: button.textContent, limit: null });
      showView(i);
    };
  });
}
for (const section of all("section")) {
  all(".contents button", section).forEach((button, i) => (button.onclick = () => all("h2", section)[i].scrollIntoView()));
}
$("#limit").onchange = (event) => {
  chosen.limit = Number(event.target.value);
  showView(chosen.view);
};
$("#marks").onchange = (event) => {
  viewer.marks.visible = event.target.checked;
  viewer.draw();
};
for (const button of all("[data-yaw]")) {
  const [yaw, pitch] = [button.dataset.yaw, button.dataset.pitch ?? 0].map((degrees) => THREE.Math.degToRad(degrees));
  button.onclick = () => viewer.lookFrom(new THREE.Vector3().setFromSphericalCoords(1, Math.PI / 2 - pitch, yaw));
}
showPanel();
