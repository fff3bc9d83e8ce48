// How far the sun's light gets. It passes through what is clear in a designer's ART.
#ifdef ART
varying vec2 onPicture;
#endif

#ifdef VERTEX
uniform mat4 camera;
uniform mat4 pose;
attribute vec3 position;
attribute vec2 onTexture;

void main() {
  gl_Position = camera * (pose * vec4(position, 1.0));
#ifdef ART
  onPicture = onTexture;
#endif
}
#else
uniform sampler2D picture;
void main() {
#ifdef ART
  if (texture2D(picture, onPicture).a < 0.5) {
    discard;
  }
#endif
  gl_FragColor = vec4(1.0);
}
#endif
