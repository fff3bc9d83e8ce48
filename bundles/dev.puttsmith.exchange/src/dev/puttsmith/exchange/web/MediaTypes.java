package dev.puttsmith.exchange.web;

/** The content type of each kind of file that is served or embedded. */
final class MediaTypes {
  private MediaTypes() {}

  static String of(String name) {
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "html" -> "text/html; charset=utf-8";
      case "js" -> "text/javascript; charset=utf-8";
      case "css" -> "text/css; charset=utf-8";
      case "txt" -> "text/plain; charset=utf-8";
      case "json" -> "application/json";
      case "svg" -> "image/svg+xml";
      case "png" -> "image/png";
      case "jpg", "jpeg" -> "image/jpeg";
      case "glb" -> "model/gltf-binary";
      case "mp3" -> "audio/mpeg";
      case "ogg" -> "audio/ogg";
      case "wav" -> "audio/wav";
      default -> "application/octet-stream";
    };
  }
}
