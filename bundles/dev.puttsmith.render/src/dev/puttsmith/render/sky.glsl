// Blue at the top of the picture and peach below, behind everything.

varying float height;

#ifdef VERTEX
attribute vec2 position;

void main() {
  height = position.y;
  gl_Position = vec4(position * 2.0 - 1.0, 1.0, 1.0);
}
#else
uniform vec4 zenith;
uniform vec4 haze;

void main() {
  float up = smoothstep(0.45, 1.08, height);
  // Half way from peach to blue is grey, so the middle is lightened.
  gl_FragColor = mix(haze, zenith, up) + vec4(0.2, 0.26, 0.3, 0.0) * up * (1.0 - up);
}
#endif
