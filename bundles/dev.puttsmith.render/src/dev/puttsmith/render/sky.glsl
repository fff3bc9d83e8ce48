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
  gl_FragColor = mix(haze, zenith, smoothstep(0.5, 1.08, height));
}
#endif
