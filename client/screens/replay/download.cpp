#include <fmt/format.h>

#include "client/screens/screens.hpp"
#include "client/session/rivals.hpp"
#include "client/shell/frames.hpp"
#include "common/base/input_error.hpp"
#include "common/replay/framing.hpp"
#include "common/replay/reader.hpp"

namespace mazechase::view {
namespace {

class DownloadScreen final : public Screen {
 public:
  explicit DownloadScreen(wire::ReplayLink link) : link_(std::move(link)) {}

 private:
  void run(Pass& pass) override {
    draw_backdrop(pass.canvas);
    if (!trouble_) {
      pass.status.pace = Pace::gentle;
      if (waiting_dialog(pass, tr("Fetching the replay…"), link_.web.url(), tr("Cancel")) || pass.event.is_back())
        pass.commands.close = true;
    } else if (trouble_dialog(pass, *trouble_, password_)) {
      if (trouble_->is_locked) link_.secret = client::password_in(password_);
      pass.replace_with(download_screen(link_));
    }
  }

  void update(const Frame& frame) override {
    if (trouble_) return;
    bool may_be_locked = false;
    try {
      if (!download_) download_ = frame.platform.download(link_, link_.secret);
      const auto answer = download_->poll();
      if (!answer) return;
      // A server does not tell a locked replay from one that it does not have.
      may_be_locked = answer->status == 401 || answer->status == 404;
      link_.key = answer->key;
      replay::Recording recording = recording_in(*answer);
      frame.replace_with(link_.is_a_race ? server_screen(race_against(std::move(recording), link_, frame.platform))
                                         : replay_screen(std::move(recording), link_.at, link_));
    } catch (const InputError& error) {
      trouble_ = Trouble{.heading = tr("No replay"), .sentence = error.message(), .is_locked = may_be_locked};
    }
  }

  wire::ReplayLink link_;
  std::unique_ptr<Download> download_;
  std::optional<Trouble> trouble_;
  std::string password_;
};

}  // namespace

replay::Recording recording_in(const Download::Answer& answer) {
  if (answer.status == 401 || answer.status == 404)
    throw SettingError(
        SettingError::Setting::password,
        msg("the server answered {status}: there is no such replay, or it needs the right password", answer.status));
  if (answer.status == 403)
    throw InputError(msg("this match is played in the dark, so its replay is withheld until it ends"));
  if (answer.status != 200) throw InputError(msg("the server answered {status}", answer.status));
  if (!answer.body.starts_with(replay::kMagic))
    throw InputError(msg("that link is not a replay's; copy one from the front page's list"));
  return replay::read_replay(answer.body);
}

std::unique_ptr<Screen> download_screen(wire::ReplayLink link) {
  return std::make_unique<DownloadScreen>(std::move(link));
}

}  // namespace mazechase::view
