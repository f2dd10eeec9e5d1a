// Everything on the screen is one cube, stretched, turned and shaded.

/** How a box is shaded. Those from `halo` on are flat, and see-through. */
export const Material = { plain: 0, flagstone: 1, brick: 2, glowing: 3, halo: 4, shadow: 5, ring: 6, warning: 7 };

export const maxLights = 8;

export const vertexShader = `#version 300 es
layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 facing;
layout(location = 2) in vec4 base;  // the middle of the underside, and the yaw
layout(location = 3) in vec4 size;  // and how wide the top is against the bottom
layout(location = 4) in vec4 paint; // colour and material
uniform vec3 eye;
uniform mat4 camera;
out vec3 place, normal;
out vec2 across;
flat out vec4 look;

void main() {
  mat2 turn = mat2(cos(base.w), -sin(base.w), sin(base.w), cos(base.w));
  place = corner * size.xyz;
  place.xz = turn * place.xz * mix(1., size.w, corner.y);
  place += base.xyz;
  normal = facing;
  normal.xz = turn * normal.xz;
  across = corner.xz * 2.;
  look = paint;
  gl_Position = camera * vec4(place - eye, 1);
}`;

export const fragmentShader = `#version 300 es
precision highp float;
in vec3 place, normal;
in vec2 across;
flat in vec4 look;
uniform vec3 lightPlaces[${maxLights}], lightColours[${maxLights}]; // the first is the player's torch
uniform sampler2D sight;
uniform vec2 sightCorner;
uniform float time;
out vec4 pixel;

float hash(vec2 p) { return fract(sin(dot(p, vec2(41.3, 17.9))) * 9137.7); }

float noise(vec2 p) {
  vec2 i = floor(p), f = smoothstep(0., 1., fract(p));
  return mix(mix(hash(i), hash(i + vec2(1, 0)), f.x), mix(hash(i + vec2(0, 1)), hash(i + 1.), f.x), f.y);
}

// The brightness of courses of worn stones, with dark joints.
float masonry(vec2 p, vec2 stone, float stagger) {
  vec2 q = p / stone;
  q.x += stagger * floor(q.y);
  vec2 edge = (.5 - abs(fract(q) - .5)) * stone;
  float grain = noise(p * 9.), joint = smoothstep(0., .04, min(edge.x, edge.y) - .012 * grain);
  return mix(.3, .62 + .45 * hash(floor(q)), joint) * (.7 + .2 * grain + .35 * noise(p * 1.7));
}

vec4 decal(int material) {
  float r = length(across), soft = max(0., 1. - r);
  if (material == ${Material.halo}) return vec4(look.rgb * soft * soft * soft, 0);
  if (material == ${Material.shadow}) return vec4(0, 0, 0, min(.6, soft * 1.3));
  if (material == ${Material.ring}) return vec4(look.rgb, .5) * smoothstep(.09, .03, abs(r - .88));
  return vec4(look.rgb, .7) * (.4 + .6 * smoothstep(.82, .94, max(abs(across.x), abs(across.y))));
}

void main() {
  int material = int(look.a);
  if (material >= ${Material.halo}) { pixel = decal(material); return; }
  if (material == ${Material.glowing}) { pixel = vec4(look.rgb * (.85 + .15 * normal.y + .1 * normal.x), 1); return; }

  vec3 colour = look.rgb * look.rgb; // light adds up in linear terms
  if (material != ${Material.plain}) {
    colour *= normal.y > .5
      ? masonry(place.xz + .5, vec2(material == ${Material.brick} ? .5 : 1.), 0.) * (place.y > .1 ? .35 : 1.)
      : masonry(vec2(place.x + place.z, place.y), vec2(.5, .26), .5) * min(1., .45 + place.y * 1.6);
  }

  vec3 light = vec3(.11, .1, .12) * (.8 + .4 * normal.y + .4 * normal.z);
  for (int i = 0; i < ${maxLights}; i++) {
    vec3 to = lightPlaces[i] - place;
    float d2 = dot(to, to);
    light += lightColours[i] * (.2 + .8 * max(0., dot(normal, to) * inversesqrt(d2))) / (1. + .45 * d2);
  }
  // What is only remembered is cold and dim.
  float seen = texture(sight, (place.xz + normal.xz * .3 - sightCorner + .5) / vec2(textureSize(sight, 0))).r;
  colour *= mix(vec3(.045, .065, .13), light, smoothstep(.1, .9, seen));

  float far = distance(place.xz, lightPlaces[0].xz);
  float mist = noise(place.xz * .55 + time * vec2(.16, .07)) * smoothstep(.7, 0., place.y);
  colour += vec3(.004, .007, .014) * mist * min(far, 5.) * .5;
  pixel = vec4(mix(sqrt(1. - exp(-1.5 * colour)), vec3(.02, .024, .04), smoothstep(5., 14., far)), 1);
}`;
