#include "client/desktop/desktop.hpp"

#include <fmt/format.h>

#include "client/desktop/background.hpp"
#include "client/desktop/network_driver.hpp"
#include "client/session/solo.hpp"
#include "common/catalogues/catalogues.hpp"
#include "common/files/maze_file.hpp"
#include "common/files/recording_file.hpp"
#include "common/lang/tr.hpp"
#include "common/net/http.hpp"
#include "common/os/clock.hpp"
#include "common/os/files.hpp"

namespace mazechase::desktop {
namespace {

constexpr std::chrono::milliseconds kSearchTime{900};
constexpr std::chrono::seconds kLongestDownload{60};

class BackgroundDownload final : public view::Download {
 public:
  BackgroundDownload(const wire::ReplayLink& link, const std::string& password)
      : answer_(in_background([link, password] { return fetch_replay(link, password); })) {}

  std::optional<Answer> poll() override { return is_ready(answer_) ? std::optional(answer_.get()) : std::nullopt; }

 private:
  std::future<Answer> answer_;
};

}  // namespace

view::Download::Answer fetch_replay(const wire::ReplayLink& link, const std::string& password) {
  net::HttpRequest request{.target = link.target};
  if (!password.empty()) request.headers["authorization"] = "Bearer " + password;
  net::HttpResponse response = net::http_exchange(link.web, request, kLongestDownload, replay::kMaxFileBytes);
  return {response.status, std::move(response.body), response.headers[wire::kReplayKeyHeader]};
}

std::filesystem::path Desktop::folder() const { return profile_.is_writable() ? profile_.storage().path_of("") : ""; }

view::Abilities Desktop::abilities() const {
  return {.hosts = true, .searches_lan = true, .reads_clipboard = true, .quits = true};
}

std::unique_ptr<client::Driver> Desktop::open(const client::Destination& destination) {
  if (destination.kind == client::Destination::Kind::solo) return view::open_solo(destination, *this);
  return std::make_unique<NetworkDriver>(destination, folder());
}

std::unique_ptr<view::Download> Desktop::download(const wire::ReplayLink& link, const std::string& password) {
  return std::make_unique<BackgroundDownload>(link, password);
}

void Desktop::start_lan_search() {
  if (search_.valid()) return;
  found_.reset();
  search_ = in_background([] { return net::search_lan(wire::kDefaultPort, kSearchTime); });
}

std::optional<std::vector<view::NearbyServer>> Desktop::lan_servers() {
  if (!is_ready(search_)) return found_;
  found_.emplace();
  for (const net::LanServer& server : search_.get()) found_->push_back({server.address.shortest(), server.found});
  return found_;
}

replay::Recording Desktop::open_recording(const std::string& path) { return files::open_recording(path); }

sim::Course Desktop::load_course(std::string_view name_or_path, const sim::Rules& rules) {
  return files::load_course(name_or_path, rules);
}

std::string Desktop::read_file(const std::string& path, std::size_t max_bytes) {
  return os::read_bytes(path, max_bytes);
}

std::string Desktop::hand_out(const std::string& name, std::string_view bytes) {
  const std::filesystem::path path = os::unused_path((downloads_.empty() ? folder() : downloads_) / name);
  os::write_atomically(path, bytes);
  return tr("Saved {file}.", path.string());
}

void Desktop::set_languages(std::string insisted, std::vector<std::string> preferred) {
  insisted_language_ = std::move(insisted);
  preferred_languages_ = std::move(preferred);
}

const lang::Language& Desktop::language(const std::string& chosen) {
  std::vector<std::string> wishes{insisted_language_, chosen};
  wishes.insert(wishes.end(), preferred_languages_.begin(), preferred_languages_.end());
  return lang::built_in_language(wishes);
}

std::int64_t Desktop::seconds_since_1970() const { return os::seconds_since_1970(); }

std::string Desktop::local_time(std::int64_t seconds, const char* pattern) const {
  return os::local_time(seconds, pattern);
}

void Desktop::report(const std::string& problem) { fmt::print(stderr, "mazechase: {}\n", problem); }

}  // namespace mazechase::desktop
