#include "client/app/fetch_replay.hpp"

#include <fmt/format.h>

#include "common/net/http.hpp"
#include "common/replay/framing.hpp"
#include "common/replay/reader.hpp"
#include "common/text/text.hpp"

namespace mazechase::app {

replay::Recording fetch_replay(const std::string& file_or_url, const std::string& password) {
  constexpr std::string_view kScheme = "http://";
  const std::string lowered = text::lower_case(file_or_url);
  if (lowered.starts_with("https://"))
    throw InputError("only http:// links can be opened; download this one, and open the file");
  if (!lowered.starts_with(kScheme)) return replay::open_recording(file_or_url);

  const std::size_t path = std::min(file_or_url.find('/', kScheme.size()), file_or_url.size());
  net::HttpRequest request{.target = path < file_or_url.size() ? file_or_url.substr(path) : "/"};
  if (!password.empty()) request.headers["authorization"] = "Bearer " + password;
  const net::HttpResponse response = net::http_exchange(wire::parse_address(file_or_url.substr(0, path), 80), request,
                                                        std::chrono::seconds(60), replay::kMaxFileBytes);
  if (response.status == 200 && !response.body.starts_with(replay::kMagic))
    throw InputError("that link is not a replay's; copy one from the status page's list");
  if (response.status == 200) return replay::read_replay(response.body);
  const bool may_be_locked = response.status == 401 || response.status == 404;
  throw InputError(fmt::format("the server answered {}{}", response.status,
                               may_be_locked ? ": there is no such replay, or it needs the right --password" : ""));
}

}  // namespace mazechase::app
