#include "server/http/compression.hpp"

#include <zlib.h>

#include <algorithm>
#include <boost/beast/core/string.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <boost/endian/conversion.hpp>

#include "common/base/ensure.hpp"

namespace mazechase::server {
namespace {

constexpr int kWithGzipHeader = MAX_WBITS + 16;

z_stream stream_between(std::string_view input, std::string& output) {
  return {.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.data())),
          .avail_in = static_cast<uInt>(input.size()),
          .next_out = reinterpret_cast<Bytef*>(output.data()),
          .avail_out = static_cast<uInt>(output.size())};
}

std::string gzipped(std::string_view contents) {
  constexpr int kUsualMemoryLevel = 8;
  constexpr std::size_t kGzipFrameBytes = 18;
  std::string packed(compressBound(contents.size()) + kGzipFrameBytes, '\0');
  z_stream stream = stream_between(contents, packed);
  const bool is_packed = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, kWithGzipHeader, kUsualMemoryLevel,
                                      Z_DEFAULT_STRATEGY) == Z_OK &&
                         deflate(&stream, Z_FINISH) == Z_STREAM_END;
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  ensure(is_packed, "zlib packs anything within its own bound");
  return packed;
}

}  // namespace

bool takes_gzip(const net::HttpRequest& request) {
  const std::string header = request.header("accept-encoding");
  boost::beast::http::ext_list codings(header);
  const auto gzip = codings.find("gzip");
  if (gzip == codings.end()) return false;
  return std::none_of(gzip->second.begin(), gzip->second.end(), [](const auto& parameter) {
    return boost::beast::iequals(parameter.first, "q") && parameter.second.find_first_not_of("0.") == std::string::npos;
  });
}

std::string gunzipped(std::string_view packed) {
  const auto* const end = reinterpret_cast<const unsigned char*>(packed.data() + packed.size());
  std::string contents(boost::endian::load_little_u32(end - sizeof(std::uint32_t)), '\0');
  z_stream stream = stream_between(packed, contents);
  const bool unpacked = inflateInit2(&stream, kWithGzipHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  ensure(unpacked, "the built-in page is gzip");
  return contents;
}

void compress(net::HttpResponse& response, const net::HttpRequest& request) {
  constexpr std::size_t kShortestWorthPacking = 1024;
  const bool is_text = response.content_type.starts_with("text/") || response.content_type.ends_with("json");
  if (!is_text || response.body.size() < kShortestWorthPacking || response.headers.contains("content-encoding")) return;
  response.headers["vary"] = "Accept-Encoding";
  if (!takes_gzip(request)) return;
  response.body = gzipped(response.body);
  response.headers["content-encoding"] = "gzip";
}

}  // namespace mazechase::server
