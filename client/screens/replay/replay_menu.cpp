#include "client/screens/replay/replay_menu.hpp"

#include <fmt/format.h>

#include "client/screens/editor/maze_tiles.hpp"
#include "client/screens/screens.hpp"
#include "client/session/rivals.hpp"
#include "client/shell/frames.hpp"
#include "common/replay/recorder.hpp"
#include "common/sim/mode.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {
namespace {

// "mazechase-versus-20270131-2015"
std::string stem_for(const Pass& pass, const replay::Recording& recording) {
  const std::string game = "mazechase-" + std::string(recording.setup.mode->traits().name);
  return recording.started > 0 ? game + pass.platform.local_time(recording.started, "-%Y%m%d-%H%M") : game;
}

bool opens_for_anyone(const wire::ReplayLink& link) {
  const bool is_private = !link.secret.empty() || link.target.find(".locked.mcr") != std::string::npos;
  return link.is_on_a_server() && (!is_private || !link.key.empty());
}

void share(Pass& pass, const Moment& moment) {
  const std::string clock = text::minutes_and_seconds(moment.tick.count / sim::kTicksPerSecond);
  if (moment.link && opens_for_anyone(*moment.link)) {
    const Message scope = moment.link->key.empty() ? Message() : msg("It opens this replay, and nothing else.");
    if (pass.display.can_share()) return pass.display.share(moment.link->moment(moment.tick));
    return pass.copy(moment.link->moment(moment.tick),
                     translated(sentences(msg("A link to {time} is copied.", clock), scope)));
  }
  const replay::Recording& recording = moment.timeline->recording();
  const std::string outcome =
      pass.platform.hand_out(stem_for(pass, recording) + ".mcr", replay::to_replay_file(recording));
  pass.toast(sentences(outcome, msg("It plays when dropped on the game; this moment is at {time}.", clock)));
}

void save_clip(Pass& pass, const Moment& moment, const Outlook& outlook) {
  const Clipping clipping{.from = moment.tick, .outlook = outlook};
  pass.open(clip_screen(std::make_unique<ClipMaker>(moment.timeline, clipping, pass.settings, pass.display),
                        fmt::format("{}-at-{}.gif", stem_for(pass, moment.timeline->recording()), moment.tick.count)));
}

}  // namespace

sim::MaybeSeat next_to_follow(const Moment& moment, sim::MaybeSeat followed, int step) {
  std::vector<sim::MaybeSeat> choices(1);
  for (const sim::Seat seat : moment.timeline->at(moment.tick).seated) choices.emplace_back(seat);
  return stepped(choices, followed, step);
}

bool run_replay_menu(Pass& pass, const Moment& moment, Outlook& outlook) {
  Ui& ui = pass.ui;
  const sim::Setup& setup = moment.timeline->recording().setup;
  bool stays = !pass.event.is_back();
  const auto deed = [&](const char* id, const std::string& words, std::function<void()> work) {
    const auto once = [&stays, work = std::move(work)] {
      work();
      stays = false;
    };
    return ui.button({id, once}, words);
  };
  const std::string followed = outlook.followed ? moment.cast.members[*outlook.followed].name : tr("Nobody");
  const Elements choices{
      ui.choice("follow", tr("Follow"), followed,
                [&](int step) { outlook.followed = next_to_follow(moment, outlook.followed, step); }),
      when(sim::is_dark(setup), ui.toggle("hunters", tr("As the hunters saw it"), outlook.as_hunters)),
      ui.toggle("targets", tr("Ghosts' targets"), outlook.shows_targets),
      when(setup.mode->traits().has_medals,
           deed("race", tr("Race this run"),
                [&] { pass.open(server_screen(race_against(moment.timeline->recording(), {}, pass.platform))); })),
      deed("share", tr("Share this moment"), [&] { share(pass, moment); }),
      deed("clip", tr("Save a clip"), [&] { save_clip(pass, moment, outlook); }),
      when(is_worth_keeping(setup.course), deed("keep", tr("Keep this maze"), [&] { keep_maze(pass, setup.course); })),
      deed("back", tr("Back"), [] {})};
  show_dialog(pass, {.id = "replay menu", .heading = tr("View and share"), .width = 360, .body = grid(choices, 280)});
  return stays;
}

}  // namespace mazechase::view
