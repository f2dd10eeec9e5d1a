// Draws a frame's boxes with WebGL 2, in two calls: the solid, then the see-through.

import { Material, fragmentShader, maxLights, vertexShader } from "./shaders.js";

/** @import {Camera, Triple} from "./camera.js" */

const floatsPerBox = 12;

/** The boxes and lights of one frame. */
export class Frame {
  /** @type {number[]} */ solids = [];
  /** @type {number[]} */ decals = [];
  /** @type {{place: Triple, colour: Triple}[]} the most important first */ lights = [];

  /** @param {Triple} base the middle of its underside @param {Triple} size @param {Triple} colour */
  box(base, size, colour, material = Material.plain, yaw = 0, taper = 1) {
    (material < Material.halo ? this.solids : this.decals).push(...base, yaw, ...size, taper, ...colour, material);
  }

  /** @param {Triple} place @param {number} width @param {Triple} colour @param {number} material */
  decal(place, width, colour, material) {
    this.box(place, [width, 0, width], colour, material);
  }
}

export class Renderer {
  #gl;
  #program;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#program = compile(gl);
    gl.useProgram(this.#program);

    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, cube(), gl.STATIC_DRAW);
    for (const i of [0, 1]) gl.vertexAttribPointer(i, 3, gl.FLOAT, false, 24, 12 * i);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer()); // stays bound, for each frame's boxes
    for (const i of [2, 3, 4]) {
      gl.vertexAttribPointer(i, 4, gl.FLOAT, false, 4 * floatsPerBox, 16 * (i - 2));
      gl.vertexAttribDivisor(i, 1);
    }
    for (const i of [0, 1, 2, 3, 4]) gl.enableVertexAttribArray(i);

    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);

    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.clearColor(0.02, 0.024, 0.04, 1);
  }

  /** @param {Frame} frame @param {Camera} camera @param {import("./protocol.js").View["sight"]} sight */
  draw(frame, camera, sight) {
    const gl = this.#gl;
    const uniform = (/** @type {string} */ name) => gl.getUniformLocation(this.#program, name);
    const density = Math.min(devicePixelRatio, 2);
    const width = Math.round(camera.width * density), height = Math.round(camera.height * density);
    if (gl.canvas.width !== width || gl.canvas.height !== height) Object.assign(gl.canvas, { width, height });
    gl.viewport(0, 0, width, height);

    const lights = Array.from({ length: maxLights }, (_, i) => frame.lights[i] ?? { place: [0, 99, 0], colour: [0, 0, 0] });
    gl.uniform3fv(uniform("lightPlaces"), lights.flatMap((light) => light.place));
    gl.uniform3fv(uniform("lightColours"), lights.flatMap((light) => light.colour));
    gl.uniform3fv(uniform("eye"), camera.eye);
    gl.uniformMatrix4fv(uniform("camera"), false, camera.matrix);
    gl.uniform1f(uniform("time"), performance.now() / 1000);

    // A border of unseen tiles stands for all that lies beyond.
    const side = sight.rows.length + 2, border = "0".repeat(side);
    const seen = Uint8Array.from(border + sight.rows.map((row) => `0${row}0`).join("") + border, (tile) => 255 * Number(tile));
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, side, side, 0, gl.RED, gl.UNSIGNED_BYTE, seen);
    gl.uniform2f(uniform("sightCorner"), sight.x - 1, sight.y - 1);

    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    this.#boxes(frame.solids, 30);
    gl.enable(gl.BLEND);
    gl.depthMask(false);
    this.#boxes(frame.decals, 6);
    gl.depthMask(true);
    gl.disable(gl.BLEND);
  }

  /** @param {number[]} boxes @param {number} corners how many of the cube's to draw */
  #boxes(boxes, corners) {
    const gl = this.#gl;
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(boxes), gl.STREAM_DRAW);
    gl.drawArraysInstanced(gl.TRIANGLES, 0, corners, boxes.length / floatsPerBox);
  }
}

/** The triangles of a unit cube, as corners and normals: the top, then the four sides. */
function cube() {
  const square = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
  const top = square.flatMap(([u, v]) => [u, 1, -v, 0, 1, 0]);
  const sides = [[0, 1], [1, 0], [0, -1], [-1, 0]].flatMap(([x, z]) =>
    square.flatMap(([u, v]) => [x / 2 + u * z, v + 0.5, z / 2 - u * x, x, 0, z]));
  return new Float32Array([...top, ...sides]);
}

/** @param {WebGL2RenderingContext} gl */
function compile(gl) {
  const program = gl.createProgram();
  for (const { kind, source } of [{ kind: gl.VERTEX_SHADER, source: vertexShader }, { kind: gl.FRAGMENT_SHADER, source: fragmentShader }]) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(`compiling a shader: ${gl.getShaderInfoLog(shader)}`);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}
