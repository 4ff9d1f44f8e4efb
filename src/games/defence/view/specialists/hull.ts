import { Box3, Vector3 } from "three";
import { type Model, type Placement, placementAt } from "../../../../engine/render/models.ts";
import { VOXELS } from "../../../../engine/render/voxels.ts";

const sizes = new WeakMap<Model, Vector3>();

/** The box round an enemy as it is drawn. */
export class Hull {
  /** Its width, height and length, in world units. */
  readonly size = new Vector3();
  private placement = placementAt();

  get across(): number {
    return Math.max(this.size.x, this.size.z);
  }

  fit(model: Model, placement: Placement): void {
    this.placement = placement;
    this.size.copy(sizeOf(model)).multiplyScalar(placement.scale);
  }

  /** `right` and `back` are from -1 to 1, and `up` from 0 to 1. */
  pointAt(right: number, up: number, back: number, point: Vector3): Vector3 {
    const { x, y, z, heading } = this.placement;
    const [sine, cosine] = [Math.sin(heading), Math.cos(heading)];
    const [east, south] = [(right * this.size.x) / 2, (back * this.size.z) / 2];
    return point.set(
      x + cosine * east - sine * south,
      y + up * this.size.y,
      z + sine * east + cosine * south,
    );
  }
}

function sizeOf(model: Model): Vector3 {
  let size = sizes.get(model);
  if (!size) {
    const box = new Box3();
    size = new Vector3();
    for (const voxel of model.voxels.values()) box.expandByPoint(size.copy(voxel));
    sizes.set(model, box.getSize(size).addScalar(1).divideScalar(VOXELS));
  }
  return size;
}
