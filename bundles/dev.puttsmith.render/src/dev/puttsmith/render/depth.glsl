// How far the sun's light gets.

#ifdef VERTEX
uniform mat4 camera;
uniform mat4 pose;
attribute vec3 position;

void main() {
  gl_Position = camera * (pose * vec4(position, 1.0));
}
#else
void main() {
  gl_FragColor = vec4(1.0);
}
#endif
