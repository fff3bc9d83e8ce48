import { Matrix4, Quaternion, Vector3 } from "three";

const position = new Vector3();
const rotation = new Quaternion();
const scale = new Vector3();

/** @param {Pose} pose */
export function matrixOf(pose, matrix = new Matrix4()) {
  position.set(pose[0], pose[1], pose[2]);
  rotation.set(pose[3], pose[4], pose[5], pose[6]);
  return matrix.compose(position, rotation, scale.setScalar(pose[7]));
}
