#include "client/match/replay_view.hpp"

#include "common/sim/darkness.hpp"

namespace mazechase::view {

ReplayView::ReplayView(std::shared_ptr<replay::Timeline> timeline)
    : timeline_(std::move(timeline)), setup_(std::make_shared<sim::Setup>(timeline_->recording().setup)) {
  match_.toggle_targets();  // from here on the outlook alone decides
}

Cast ReplayView::cast_at(sim::Tick tick) const {
  Cast cast;
  for (const replay::Naming& naming : replay::names_at(timeline_->recording(), tick))
    cast.members[naming.seat] = {naming.name, naming.bot ? tr("bot") : "", naming.outfit};
  return cast;
}

MatchView::Drawn ReplayView::draw(Canvas& canvas, Box area, double position, const Outlook& outlook,
                                  const Settings& settings) {
  const auto as_viewed = [&](const sim::State& state) {
    return outlook.as_hunters ? sim::hunters_view(state, *setup_) : state;
  };
  const sim::Tick tick{static_cast<std::uint32_t>(position)};
  client::Picture picture{setup_, {.stage = wire::Stage::playing, .state = as_viewed(timeline_->at(tick))}};
  picture.events = timeline_->recent_events();
  picture.shown =
      client::between(*setup_, picture.confirmed.state, as_viewed(timeline_->after(tick)), position - tick.count);

  Cast cast = cast_at(tick);
  cast.head_count = timeline_->head_count();
  MatchView::Options options{.seconds = position / sim::kTicksPerSecond,
                             .may_show_targets = outlook.shows_targets,
                             .framing = MatchView::Framing::whole};
  if (outlook.followed && picture.shown.seated.has(*outlook.followed)) {
    cast.own.add(*outlook.followed);
    if (outlook.is_close_up) options.framing = MatchView::Framing::close_up;
  }
  return match_.draw(canvas, area, picture, cast, settings, options);
}

}  // namespace mazechase::view
