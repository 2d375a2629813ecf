#include "server/http/game_page.hpp"

#include <zlib.h>

#include <boost/endian/conversion.hpp>
#include <built_in_page.hpp>

#include "common/base/ensure.hpp"
#include "common/link/crypto.hpp"
#include "server/http/replies.hpp"

namespace mazechase::server {
namespace {

constexpr std::string_view kIndex = "index.html";
constexpr std::size_t kGzipTrailerBytes = 8;  // a CRC-32 and the size of the contents

constexpr const char* kMissing =
    "This server was built without its page, so it cannot be played in a browser. Its host can add that by building it "
    "again where Emscripten and esbuild can be installed; scripts/play says what is missing. Until then, paste this "
    "link into the mazechase game, under Join.\n";

const EmbeddedFile* find_file(std::string_view name) {
  for (const EmbeddedFile& file : kBuiltInPage) {
    if (file.name == name) return &file;
  }
  return nullptr;
}

const char* type_of(std::string_view name) {
  if (name.ends_with(".wasm")) return "application/wasm";
  return name.ends_with(".ttf") ? "font/ttf" : "text/html; charset=utf-8";
}

// For the rare client that does not take gzip.
std::string gunzipped(std::string_view packed) {
  constexpr int kWithGzipHeader = MAX_WBITS + 16;
  const auto* const end = reinterpret_cast<const unsigned char*>(packed.data() + packed.size());
  std::string contents(boost::endian::load_little_u32(end - sizeof(std::uint32_t)), '\0');
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data())),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = reinterpret_cast<Bytef*>(contents.data()),
                  .avail_out = static_cast<uInt>(contents.size())};
  const bool unpacked = inflateInit2(&stream, kWithGzipHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  ensure(unpacked, "the built-in page is gzip");
  return contents;
}

net::HttpResponse serve(const EmbeddedFile& file, const net::HttpRequest& request) {
  const std::string tag = wire::to_hex(file.bytes.substr(file.bytes.size() - kGzipTrailerBytes));
  // The other files have their hash in their name, so only the index can change. Its policy for scripts is inside it.
  net::HttpResponse response{
      .content_type = type_of(file.name),
      .headers = {{"cache-control", file.name == kIndex ? "no-cache" : "public, max-age=31536000, immutable"},
                  {"content-security-policy", "base-uri 'none'"},
                  {"etag", "W/\"" + tag + '"'},
                  {"vary", "Accept-Encoding"}}};
  if (request.header("if-none-match").find(tag) != std::string::npos) {
    response.status = 304;
  } else if (request.header("accept-encoding").find("gzip") != std::string::npos) {
    response.headers["content-encoding"] = "gzip";
    response.body = file.bytes;
  } else {
    response.body = gunzipped(file.bytes);
  }
  return response;
}

}  // namespace

bool has_game_page() { return find_file(kIndex) != nullptr; }

std::optional<net::HttpResponse> serve_game_page(const net::HttpRequest& request, const RequestParts& parts) {
  if (parts.segments.empty()) return std::nullopt;
  const std::string& route = parts.segments.front();
  if (route == "page") {
    const EmbeddedFile* const file = parts.segments.size() == 2 ? find_file(parts.segments.back()) : nullptr;
    return file != nullptr ? serve(*file, request) : not_found();
  }
  if (route != "play" && route != "watch" && route != "replay") return std::nullopt;
  // Relative, because a proxy's sub-path is not known here.
  if (parts.segments.size() == 1) return net::HttpResponse{.status = 302, .headers = {{"location", route + '/'}}};
  const EmbeddedFile* const index = find_file(kIndex);
  return index != nullptr ? serve(*index, request) : net::HttpResponse{.status = 501, .body = kMissing};
}

}  // namespace mazechase::server
