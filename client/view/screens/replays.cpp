#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "client/view/hud.hpp"
#include "client/view/screens/screens.hpp"
#include "common/replay/reader.hpp"
#include "common/text/text.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostListed = 1000;
constexpr int kShown = 8;

struct Summary {
  std::string heading;
  std::string detail;
  std::string length;
  bool flawed = false;
};

Summary summarise(const fs::path& path) try {
  const replay::Recording recording = replay::open_recording(path);
  std::vector<std::string> names;
  for (const replay::Naming& naming : recording.names) {
    if (names.size() < 12 && std::ranges::find(names, naming.name) == names.end()) names.push_back(naming.name);
  }
  const std::string file = text::clean_sentence(path.filename().string());
  const bool damaged = recording.condition == replay::Condition::damaged;
  return {describe(table_of(recording.setup)),
          damaged ? file + ": " + recording.flaw
                  : fmt::format("{} · {}",
                                recording.started > 0 ? text::local_time(recording.started, "%Y-%m-%d %H:%M") : file,
                                fmt::join(names, ", ")),
          recording.length == sim::kLastTick ? ""
                                             : text::minutes_and_seconds(recording.length.count / sim::kTicksPerSecond),
          damaged};
} catch (const InputError& error) {
  const std::string_view why = error.what();
  return {text::clean_sentence(path.filename().string()),
          text::clean_sentence(why.starts_with(path.string() + ':') ? why.substr(path.string().size() + 1) : why), "",
          true};
}

// A recording's name begins with its time, so these are the newest.
std::vector<fs::path> newest_files(const fs::path& folder) {
  std::set<fs::path, std::greater<>> files;
  std::error_code error;
  for (const fs::directory_entry& file : fs::directory_iterator(folder, error)) {
    const fs::path ending = file.path().extension();
    if ((ending == ".mcr" || ending == ".log") && file.is_regular_file(error)) files.insert(file.path());
    if (files.size() > kMostListed) files.erase(std::prev(files.end()));
  }
  return {files.begin(), files.end()};
}

class Replays final : public Screen {
  void run(Pass& pass) override {
    Canvas& canvas = pass.canvas;
    if (!files_) files_ = newest_files(pass.platform.replay_folder());
    Box area = page(pass, "Replays", 820);
    canvas.text("In " + text::clean_sentence(pass.platform.replay_folder().string()), area.cut_bottom(20), {13, kDim});
    if (files_->empty())
      canvas.paragraph(
          "Every match that you play alone or host is recorded, and shows here. After any other, choose Save replay.",
          area, {18, kDim});
    const int count = static_cast<int>(files_->size());
    pass.ui.scroll("replay ", count, kShown, first_, {area.x + area.w + 10, area.y, 5, kShown * 70.F - 8});
    std::optional<fs::path> chosen;
    for (int index = first_; index < std::min(count, first_ + kShown); ++index) {
      const fs::path& path = (*files_)[index];
      if (!summaries_.contains(index)) summaries_[index] = summarise(path);
      const Summary& summary = summaries_[index];
      Box row = area.cut_top(62, 8);
      if (pass.ui.row(fmt::format("replay {}", index), row, Ui::Rank::primary)) chosen = path;
      row = row.inset(18, 8);
      canvas.text(summary.length, row.cut_right(90), {18, kDim, Align::right});
      canvas.text(summary.heading, row.cut_top(26));
      canvas.text(summary.detail, row, {14, summary.flawed ? kBad : kDim});
    }
    if (chosen) pass.open(replay_screen(replay::open_recording(*chosen)));
  }

  std::optional<std::vector<fs::path>> files_;
  std::map<int, Summary> summaries_;  // read when first shown
  int first_ = 0;
};

}  // namespace

std::unique_ptr<Screen> replays_screen() { return std::make_unique<Replays>(); }

}  // namespace mazechase::view
