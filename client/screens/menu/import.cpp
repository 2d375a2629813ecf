// Taking in what another browser or computer has exported.
#include <fmt/format.h>

#include "client/profile/bundle.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {
namespace {

class ImportScreen final : public Screen {
 public:
  explicit ImportScreen(Bundle bundle) : bundle_(std::move(bundle)) {}

 private:
  void run(Pass& pass) override {
    draw_backdrop(pass.canvas);
    const std::string contents =
        dotted({tr("Best scores"), tr_n("{count} maze", "{count} mazes", bundle_.count_in("mazes/")),
                tr_n("{count} replay", "{count} replays", bundle_.count_in(Profile::kReplayFolder))});
    const std::string warning =
        contents + '\n' + tr("These join those that are here. The player's name and settings in it replace yours.");
    const Answer answer = confirm_dialog(pass, {tr("Import this file?"), warning, tr("Import")});
    if (answer == Answer::none) return;
    pass.close();
    if (answer == Answer::no) return;
    bundle_.add_to(pass.platform.profile(), pass.settings);
    pass.toast(tr("It is imported."));
  }

  Bundle bundle_;
};

}  // namespace

std::unique_ptr<Screen> import_screen(Platform& platform, const std::string& path) {
  return std::make_unique<ImportScreen>(Bundle::read(platform.read_file(path, Bundle::kMaxBytes), path));
}

}  // namespace mazechase::view
