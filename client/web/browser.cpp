#include "client/web/browser.hpp"

#include "client/session/solo.hpp"
#include "client/web/page_storage.hpp"
#include "common/lang/tr.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/file.hpp"
#include "common/os/clock.hpp"
#include "common/replay/reader.hpp"
#include "common/text/text.hpp"

namespace mazechase::web {
namespace {

// page/download.ts fills in the object that it has returned.
class PageDownload final : public view::Download {
 public:
  explicit PageDownload(Script progress) : progress_(std::move(progress)) {}

  std::optional<Answer> poll() override {
    if (const auto failure = progress_["failure"].as<std::string>(); !failure.empty()) throw InputError(failure);
    if (progress_["body"].isNull()) return std::nullopt;
    return Answer{progress_["status"].as<int>(), progress_["body"].as<std::string>(),
                  progress_["key"].as<std::string>()};
  }

 private:
  Script progress_;
};

}  // namespace

Browser::Browser(Script page, std::string home)
    : page_(std::move(page)), home_(std::move(home)), profile_(std::make_unique<PageStorage>(page_["storage"]), {}) {}

view::Abilities Browser::abilities() const {
  return {.picks_files = true, .home = home_.empty() ? "" : home_ + "play/", .home_password = home_password_};
}

std::unique_ptr<client::Driver> Browser::open(const client::Destination& destination) {
  if (destination.kind == client::Destination::Kind::solo) return view::open_solo(destination, *this);
  return std::make_unique<SocketDriver>(destination, page_["line"], page_["seats"], driver_);
}

std::unique_ptr<view::Download> Browser::download(const wire::ReplayLink& link, const std::string& password) {
  wire::WebRoot origin = link.web;
  origin.path = link.target;
  return std::make_unique<PageDownload>(page_.call<Script>("download", origin.url(), password, replay::kMaxFileBytes));
}

std::string Browser::hand_out(const std::string& name, std::string_view bytes) {
  // A page is not told whether a download was allowed.
  const auto file = page_.call<std::string>("handOut", name, bytes_for_script(bytes));
  return tr("Look for {file} in the downloads, where the browser may ask you to allow it.", file);
}

std::string Browser::read_file(const std::string& path, std::size_t max_bytes) {
  const std::string name = path.substr(path.starts_with(PageStorage::kPlace) ? PageStorage::kPlace.size() : 0);
  auto bytes = profile_.storage().read(name, max_bytes);
  if (!bytes)
    throw InputError(msg("there is no file '{file}' here; drop it on the page, with any that goes with it", name));
  return std::move(*bytes);
}

replay::Recording Browser::open_recording(const std::string& path) {
  const auto load = [this](std::string_view name, const sim::Rules& rules) { return load_course(name, rules); };
  return replay::read_recording(read_file(path, replay::kMaxFileBytes), path, load);
}

sim::Course Browser::load_course(std::string_view name_or_path, const sim::Rules& rules) {
  if (const std::string name = text::lower_case(name_or_path); maze::is_built_in_course(name))
    return maze::course_named(name);
  const std::string_view stem = name_or_path.substr(0, name_or_path.rfind('.'));
  return maze::course_of(
      maze::read_maze_file(stem, read_file(std::string(name_or_path), maze::kMaxMazeFileBytes), &rules), name_or_path);
}

std::int64_t Browser::seconds_since_1970() const { return os::seconds_since_1970(); }

std::string Browser::local_time(std::int64_t seconds, const char* pattern) const {
  return os::local_time(seconds, pattern);
}

void Browser::report(const std::string& problem) { Script::global("console").call<void>("error", problem); }

}  // namespace mazechase::web
