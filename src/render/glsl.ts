/** A repeatable value from 0 to 1 for each whole-numbered point. Integer maths, so alike on every GPU. */
export const NOISE = /* glsl */ `
  float noise(vec2 point) {
    uvec2 whole = uvec2(ivec2(floor(point)) + 4096);
    uint mixed = whole.x * 1597334677u ^ whole.y * 3812015801u;
    mixed = (mixed ^ mixed >> 15) * 2246822519u;
    return float(mixed >> 24) / 255.0;
  }
`;

/** One sun for the whole world, high in the north-west: tops get 1, and each side its own shade. */
export const SUNLIGHT = /* glsl */ `
  float sunlight(vec3 facing) {
    return 0.62 + dot(facing, vec3(-0.14, 0.38, 0.03));
  }
`;

export const PROJECT = /* glsl */ `
  vec4 project(vec3 world) {
    return projectionMatrix * (viewMatrix * vec4(world, 1.0));
  }
`;
