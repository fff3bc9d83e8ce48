// A rounded RECTANGLE, or a colour through a MASK. All lengths are pixels, from the top left corner.

uniform vec4 box;
varying vec2 share;

#ifdef VERTEX
uniform vec4 window;
attribute vec2 position;

void main() {
  share = position;
  vec2 place = (box.xy + position * box.zw) / window.zw;
  gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}
#else
uniform vec4 ink;
uniform float corner;
uniform float blur;
uniform sampler2D stencil;

void main() {
#ifdef RECTANGLE
  vec2 beyond = abs(share - 0.5) * box.zw - box.zw / 2.0 + corner;
  float inside = corner - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
  float coverage = smoothstep(-0.5, blur - 0.5, inside);
#else
  float coverage = texture2D(stencil, share).a;
#endif
  gl_FragColor = vec4(ink.rgb, ink.a * coverage);
}
#endif
