// One of the materials MATTE, GLOSSY, WATER and VEIL, or a designer's ART. Each vertex gets its
// colour in the sun and in the shade, fog included, so that a pixel need only ask how much of the
// sun it sees.

uniform vec3 sun;
varying vec4 sunny;
#ifndef VEIL
varying vec3 shady;
varying vec3 inShadows;
#endif
#ifdef GLOSSY
varying vec3 mirrored;
#endif
#ifdef WATER
varying vec2 onMap;
#endif
#ifdef ART
varying vec2 onPicture;
varying vec3 fogLight;
#endif

#ifdef VERTEX
const vec3 SUNLIGHT = vec3(0.49, 0.41, 0.27);
const vec3 SKYLIGHT = vec3(0.64, 0.69, 0.78);
const vec3 BOUNCED = vec3(0.68, 0.62, 0.56);

uniform mat4 camera;
uniform mat4 pose;
uniform mat4 toShadows;
uniform vec3 eye;
uniform vec4 haze;
uniform float fogFrom;
uniform float fogDepth;
uniform float texelLength;
uniform float tile;
attribute vec3 position;
attribute vec3 normal;
attribute vec4 colour;
attribute vec2 onTexture;

void main() {
  vec4 place = pose * vec4(position, 1.0);
  gl_Position = camera * place;
#ifdef VEIL
  sunny = colour;
#else
  vec3 facing = normalize(mat3(pose) * normal);
  vec3 ambient = mix(BOUNCED, SKYLIGHT, 0.5 + 0.5 * facing.y) + 0.12 * max(facing.z, 0.0);
  float fog = clamp((distance(place.xyz, eye) - fogFrom) / fogDepth, 0.0, 0.6);
  shady = mix(colour.rgb * ambient, haze.rgb, fog);
  sunny = vec4(shady + (1.0 - fog) * colour.rgb * SUNLIGHT * max(dot(facing, sun), 0.0), 1.0);
  // Asking a little way off the surface keeps it from shadowing itself.
  inShadows = (toShadows * vec4(place.xyz + facing * texelLength, 1.0)).xyz;
#endif
#ifdef GLOSSY
  mirrored = reflect(normalize(place.xyz - eye), facing);
#endif
#ifdef WATER
  onMap = place.xz / tile;
#endif
#ifdef ART
  onPicture = onTexture;
  fogLight = fog * haze.rgb;
  sunny.a = colour.a;
#endif
}
#elif defined(VEIL)
void main() {
  gl_FragColor = sunny;
}
#else
uniform sampler2DShadow shadows;
uniform sampler2D picture;
uniform float texel;
uniform float time;

float sunAt(float x, float y) {
  return shadow2D(shadows, inShadows + vec3(x, y, 0.0) * texel).r;
}

void main() {
  float lit = (sunAt(-1.0, -0.4) + sunAt(0.4, -1.0) + sunAt(1.0, 0.4) + sunAt(-0.4, 1.0)) / 4.0;
  vec3 seen = mix(shady, sunny.rgb, lit);
#ifdef GLOSSY
  seen += 0.4 * lit * smoothstep(0.86, 0.98, dot(normalize(mirrored), sun));
#endif
#ifdef WATER
  float swell = sin(onMap.y * 9.0 + 1.1 * sin(onMap.x * 5.0 + time * 1.3) - time * 1.2);
  float patches = sin(onMap.x * 3.1 + onMap.y * 2.3 + time * 0.6);
  seen += 0.018 * swell + vec3(0.3, 0.2, 0.06) * smoothstep(0.8, 1.0, swell) * max(patches, 0.0);
#endif
#ifdef ART
  vec4 paint = texture2D(picture, onPicture);
  if (paint.a * sunny.a < 0.1) {
    discard;
  }
  gl_FragColor = vec4((seen - fogLight) * paint.rgb / paint.a + fogLight, paint.a * sunny.a);
#else
  gl_FragColor = vec4(seen, 1.0);
#endif
}
#endif
