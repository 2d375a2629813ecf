#include "server/http/pages/game_page.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "built_in_page.hpp"
#include "common/base/ranges.hpp"
#include "common/link/crypto.hpp"
#include "common/text/text.hpp"
#include "server/http/compression.hpp"
#include "server/http/pages/templates.hpp"
#include "server/http/replies.hpp"

namespace mazechase::server {
namespace {

constexpr std::string_view kIndex = "index.html";
constexpr std::string_view kPlaceForTheHead = "<!-- the server's -->";
constexpr std::string_view kPlaceForTheNotice = "<!-- the server's notice -->";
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
  if (name.ends_with(".woff2")) return "font/woff2";
  return name.ends_with(".js") ? "text/javascript; charset=utf-8" : "application/octet-stream";
}

// Tags are compared weakly, so with or without their W/.
bool has_a_copy(const net::HttpRequest& request, const std::string& tag) {
  const std::vector<std::string> tags = text::split(request.header("if-none-match"), ",");
  return ranges::any_of(tags,
                        [&](const std::string& known) { return known == "*" || known.ends_with('"' + tag + '"'); });
}

}  // namespace

bool has_game_page() { return find_file(kIndex) != nullptr; }

bool is_a_game_route(std::string_view route) {
  return route == "play" || route == "watch" || route == "screen" || route == "replay" || route == "race";
}

net::HttpResponse serve_game_page(const net::HttpRequest& request, const RequestParts& parts, const std::string& head) {
  constexpr std::size_t kTagDigits = 16;
  // Relative, because a proxy's sub-path is not known here.
  if (parts.segments.size() == 1) {
    const std::size_t query = std::min(request.target.find('?'), request.target.size());
    return {.status = 302, .headers = {{"location", parts.segments.front() + '/' + request.target.substr(query)}}};
  }
  if (!has_game_page()) return {.status = 501, .body = kMissing};

  static const std::string kMarkup = gunzipped(find_file(kIndex)->bytes);
  static const std::string kDigest = wire::sha256(kMarkup);
  const std::string notice = render("notice.html", {});
  const std::string tag = wire::sha256(kDigest + head + notice).substr(0, kTagDigits);
  // Its policy for scripts is inside it.
  net::HttpResponse response{.content_type = "text/html; charset=utf-8",
                             .headers = {{"cache-control", "no-cache"},
                                         {"content-security-policy", "base-uri 'none'"},
                                         {"etag", "W/\"" + tag + '"'},
                                         {"vary", "Accept-Encoding, Accept-Language, Cookie"}}};
  if (has_a_copy(request, tag)) {
    response.status = 304;
  } else {
    response.body = boost::algorithm::replace_first_copy(kMarkup, kPlaceForTheHead, head);
    boost::algorithm::replace_last(response.body, kPlaceForTheNotice, notice);
  }
  return response;
}

net::HttpResponse serve_page_file(const net::HttpRequest& request, std::string_view name) {
  const EmbeddedFile* const file = find_file(name);
  if (file == nullptr || name == kIndex) return not_found();
  // Each has its hash in its name.
  net::HttpResponse response{
      .content_type = type_of(name),
      .headers = {{"cache-control", "public, max-age=31536000, immutable"}, {"vary", "Accept-Encoding"}}};
  if (takes_gzip(request)) response.headers["content-encoding"] = "gzip";
  response.body = takes_gzip(request) ? std::string(file->bytes) : gunzipped(file->bytes);
  return response;
}

std::string path_of_page_file(std::string_view ending) {
  for (const EmbeddedFile& file : kBuiltInPage) {
    if (file.name.ends_with(ending)) return "page/" + std::string(file.name);
  }
  return {};
}

}  // namespace mazechase::server
