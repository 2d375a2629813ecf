#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/match/hud.hpp"
#include "client/screens/frames.hpp"
#include "client/screens/screens.hpp"
#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/text/text.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {
namespace {

constexpr float kWidth = 820;
constexpr float kReplayRowHeight = 60;
constexpr float kLengthWidth = 60;
constexpr std::size_t kMostNames = 12;

struct Summary {
  std::string heading;
  std::string detail;
  std::string length;
  bool flawed = false;
};

std::string path_of(Platform& platform, const std::string& name) {
  return platform.profile().storage().path_of(Profile::kReplayFolder + name);
}

Summary summarise(Platform& platform, const std::string& name) {
  const std::string path = path_of(platform, name);
  const std::string file = text::clean_sentence(name);
  try {
    const replay::Recording recording = platform.open_recording(path);
    std::vector<std::string> names;
    for (const replay::Naming& naming : recording.names) {
      if (names.size() < kMostNames && ranges::find(names, naming.name) == names.end()) names.push_back(naming.name);
    }
    Summary summary{.heading = describe(table_of(recording.setup)),
                    .flawed = recording.condition == replay::Condition::damaged};
    const std::string when = recording.started > 0 ? platform.local_time(recording.started, "%Y-%m-%d %H:%M") : file;
    summary.detail =
        summary.flawed ? file + ": " + recording.flaw : fmt::format("{} · {}", when, fmt::join(names, ", "));
    // A text log need not say how long it is.
    if (recording.length != sim::kLastTick)
      summary.length = text::minutes_and_seconds(recording.length.count / sim::kTicksPerSecond);
    return summary;
  } catch (const InputError& error) {
    const std::string_view why = error.what();
    return {.heading = file,
            .detail = text::clean_sentence(why.starts_with(path + ':') ? why.substr(path.size() + 1) : why),
            .flawed = true};
  }
}

class Replays final : public Screen {
  void run(Pass& pass) override {
    Canvas& canvas = pass.canvas;
    if (!names_) names_ = pass.platform.profile().newest_replays();
    const std::vector<std::string>& names = *names_;
    Box area = page(pass, "Replays", kWidth);
    canvas.text("In " + text::clean_sentence(path_of(pass.platform, "")),
                area.cut_bottom(kSmallText * kLineSpacing, kTightGap), {kTinyText, kDim});
    if (names.empty())
      canvas.paragraph(
          "Every match that you play alone or host is recorded, and shows here. After any other, choose Save replay.",
          area, kNote);

    const std::string* chosen = nullptr;
    pass.ui.scrolling("replays", area, [&](Box& list) {
      for (const std::string& name : names) {
        const Box row = list.cut_top(kReplayRowHeight, kGap);
        if (pass.ui.row("replay " + name, row, Rank::primary)) chosen = &name;
        if (row.overlaps(canvas.in_sight())) draw_summary(pass, name, row.inset(kPadding, kTightGap));
      }
    });
    if (chosen != nullptr) pass.open(replay_screen(pass.platform.open_recording(path_of(pass.platform, *chosen))));
  }

  void draw_summary(Pass& pass, const std::string& name, Box row) {
    if (!summaries_.contains(name)) summaries_[name] = summarise(pass.platform, name);
    const Summary& summary = summaries_[name];
    Box top = row.cut_top(kBodyText * kLineSpacing);
    pass.canvas.text(summary.length, top.cut_right(kLengthWidth), {kNoteText, kDim, Align::right});
    pass.canvas.text(summary.heading, top);
    pass.canvas.text(summary.detail, row, {kSmallText, summary.flawed ? kBad : kDim});
  }

  std::optional<std::vector<std::string>> names_;
  std::map<std::string, Summary> summaries_;  // read when first shown
};

}  // namespace

std::unique_ptr<Screen> replays_screen() { return std::make_unique<Replays>(); }

}  // namespace mazechase::view
