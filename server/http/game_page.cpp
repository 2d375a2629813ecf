#include "server/http/game_page.hpp"

#include <zlib.h>

#include <boost/endian/conversion.hpp>
#include <built_in_page.hpp>

#include <boost/beast/http/rfc7230.hpp>
#include "common/base/ensure.hpp"
#include "common/base/ranges.hpp"
#include "common/link/crypto.hpp"
#include "common/text/text.hpp"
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

bool takes_gzip(const net::HttpRequest& request) {
  const std::string header = request.header("accept-encoding");
  boost::beast::http::ext_list codings(header);
  const auto gzip = codings.find("gzip");
  if (gzip == codings.end()) return false;
  return std::none_of(gzip->second.begin(), gzip->second.end(), [](const auto& parameter) {
    return boost::beast::iequals(parameter.first, "q") && parameter.second.find_first_not_of("0.") == std::string::npos;
  });
}

// Tags are compared weakly, so with or without their W/.
bool has_a_copy(const net::HttpRequest& request, const std::string& tag) {
  const std::vector<std::string> tags = text::split(request.header("if-none-match"), ",");
  return ranges::any_of(tags,
                        [&](const std::string& known) { return known == "*" || known.ends_with('"' + tag + '"'); });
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
  if (has_a_copy(request, tag)) {
    response.status = 304;
  } else if (takes_gzip(request)) {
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
  if (route != "play" && route != "watch" && route != "screen" && route != "replay") return std::nullopt;
  // Relative, because a proxy's sub-path is not known here.
  if (parts.segments.size() == 1) return net::HttpResponse{.status = 302, .headers = {{"location", route + '/'}}};
  const EmbeddedFile* const index = find_file(kIndex);
  return index != nullptr ? serve(*index, request) : net::HttpResponse{.status = 501, .body = kMissing};
}

}  // namespace mazechase::server
