// The parts of three.js that its renderer and classes carry, and that the game never uses. Paths are in its `src`.

/** A feature that is used after all must not fail in silence. */
const FAIL = 'throw new Error("The build leaves this part of three.js out.");';

interface Replacement {
  /** Does what the real file does while its feature is off. */
  readonly source: string;
  /** The variable in which the renderer keeps this part. */
  readonly heldAs?: string;
  /** Members that the renderer names and `source` lacks, since it gets to them only with the feature on. */
  readonly unreached?: readonly string[];
}

/** Whole files. */
export const REPLACED_FILES: Readonly<Record<string, Replacement>> = {
  "renderers/webxr/WebXRManager.js": {
    source: `export class WebXRManager {
      enabled = false; isPresenting = false;
      setAnimationLoop() {} getEnvironmentBlendMode() {} addEventListener() {} removeEventListener() {} dispose() {} }`,
    heldAs: "xr",
    unreached: ["cameraAutoUpdate", "updateCamera", "getCamera", "getDepthSensingMesh", "hasDepthSensing"],
  },
  "renderers/webgl/WebGLShadowMap.js": {
    source: `export class WebGLShadowMap {
      enabled = false; autoUpdate = true; needsUpdate = false; type = 1;
      render() { if (this.enabled) ${FAIL} } }`,
    heldAs: "shadowMap",
  },
  "renderers/webgl/WebGLLights.js": {
    source: `export class WebGLLights {
      state = {
        version: 0, sun: [], directional: [], point: [], spot: [], rectArea: [], hemi: [], spotLightMap: [],
        sunShadowMap: [], directionalShadowMap: [], pointShadowMap: [], spotShadowMap: [],
        numSpotLightShadowsWithMaps: 0 };
      setup(lights) { if (lights.length) ${FAIL} } setupView() {} }`,
    heldAs: "lights",
  },
  "renderers/webgl/WebGLEnvironments.js": {
    source: `export class WebGLEnvironments { get(texture) { if (texture) ${FAIL} return null; } dispose() {} }`,
    heldAs: "environments",
  },
  "renderers/webgl/WebGLClipping.js": {
    source: `export class WebGLClipping {
      numPlanes = 0; numIntersection = 0;
      init(planes, local) { if (planes.length || local) ${FAIL} return false; } }`,
    heldAs: "clipping",
    unreached: ["uniform", "setState", "setGlobalState", "beginShadows", "endShadows"],
  },
  "renderers/webgl/WebGLMorphtargets.js": {
    source: `export class WebGLMorphtargets { update() { ${FAIL} } }`,
    heldAs: "morphtargets",
  },
  "renderers/webgl/WebGLUniformsGroups.js": {
    source: `export class WebGLUniformsGroups { update() { ${FAIL} } dispose() {} }`,
    heldAs: "uniformsGroups",
    unreached: ["bind"],
  },
  "renderers/shaders/ShaderLib.js": {
    source: `export const ShaderLib = new Proxy({}, { get() { ${FAIL} } });`,
  },
  // With only its function replaced, the bundler keeps its table of numbers.
  "renderers/shaders/DFGLUTData.js": { source: `export function getDFGLUT() { ${FAIL} }` },
  "math/FrustumArray.js": {
    source: `export class FrustumArray { setFromArrayCamera() { ${FAIL} } }`,
    heldAs: "_frustumArray",
  },
};

const failing = (...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, FAIL]));

/** New bodies for functions and methods, by their names. What only the old ones used then drops out too. */
export const REPLACED_BODIES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  "renderers/WebGLRenderer.js": failing("renderTransmissionPass"),
  // A scene's background can still be a colour.
  "renderers/webgl/WebGLBackground.js": { ...failing("getBlurred"), addToRenderList: "" },
  "renderers/webgl/WebGLMaterials.js": {
    ...failing("refreshFogUniforms"),
    refreshMaterialUniforms: "material.uniformsNeedUpdate = false;",
  },
  "renderers/webgl/WebGLOutput.js": failing("WebGLOutput"),
  "renderers/webgl/WebGLTextures.js": failing("uploadCubeTexture"),
  "core/Object3D.js": failing("toJSON"),
  "core/BufferGeometry.js": failing("toJSON", "computeTangents"),
  "materials/Material.js": failing("toJSON", "fromJSON"),
  "materials/ShaderMaterial.js": failing("toJSON", "fromJSON"),
  "textures/Texture.js": failing("toJSON"),
  "textures/TextureSource.js": failing("toJSON"),
  "objects/Mesh.js": failing("raycast", "_computeIntersections"),
};
