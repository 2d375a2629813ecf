// Connecting to a server, staying connected, and saying why not.
#include <fmt/format.h>

#include "client/core/presenter.hpp"
#include "client/view/screens/room.hpp"
#include "client/view/screens/screens.hpp"
#include "common/sim/input_error.hpp"

namespace mazechase::view {
namespace {

using client::Status;

// Someone who has left keeps their name for as long as the results show them.
void update_cast(Cast& cast, const wire::Roster& roster, const wire::Pings& pings, bool with_pings) {
  cast.own = cast.waiting = cast.stood_in = {};
  cast.gone = sim::kAllSeats;

  for (const wire::RosterEntry& entry : roster.players) {
    const std::string ping = with_pings && pings[entry.seat] > 0 ? fmt::format("{} ms", pings[entry.seat]) : "";
    cast.members[entry.seat] = {entry.name, entry.stand_in ? "bot stands in" : entry.bot ? "bot" : ping};
    cast.gone.remove(entry.seat);
    if (entry.stand_in) cast.stood_in.add(entry.seat);
    if (entry.yours) cast.own.add(entry.seat);
    if (entry.waiting) cast.waiting.add(entry.seat);
  }
}

class Server final : public Screen {
 public:
  explicit Server(Plan plan) { visit_.plan = std::move(plan); }
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  ~Server() override {
    try {
      if (platform_ != nullptr) room_.keep_scores(*platform_, visit_);
    } catch (const InputError& error) {
      fmt::print(stderr, "mazechase: {}\n", error.what());  // the window may be gone
    }
  }

 private:
  void run(Pass& pass) override {
    if (std::exchange(platform_, &pass.platform) == nullptr) connect(pass);
    if (visit_.link) refresh(pass);
    if (visit_.status == Status::listing) return rooms_.run(pass, visit_);
    if (visit_.status == Status::in_room && visit_.picture) return room_.run(pass, visit_);
    draw_backdrop(pass.canvas);
    visit_.status == Status::ended ? explain(pass) : wait(pass);
  }

  void connect(Pass& pass) try {
    Plan plan = visit_.plan;
    plan.name = visit_.name(pass.settings);
    visit_.link = pass.platform.open(plan);
  } catch (const InputError& error) {
    fail(error.what());
  }

  void fail(std::string_view why) {
    visit_.status = Status::ended;
    visit_.trouble = {wire::Reason::other, as_sentence(why)};
  }

  void refresh(Pass& pass) {
    std::optional<client::ReplayFile> replay;
    visit_.link->visit([&](client::Client& client, wire::Time now) {
      if (std::exchange(visit_.status, client.status()) != client.status()) focus.clear();
      visit_.trouble = client.trouble();
      visit_.rooms = client.rooms();
      visit_.roster = client.roster();
      visit_.roster.room = client.options().join.room;
      update_cast(visit_.cast, client.roster(), client.mirror().pings(), visit_.plan.kind != Plan::Kind::solo);
      if (const client::Picture* picture = presenter_.present(client, now)) visit_.picture = *picture;
      for (std::string& remark : client.take_remarks()) pass.toast(std::move(remark));
      room_.graph.observe(client, now);
      replay = client.take_replay();
    });
    if (const std::string failure = visit_.link->failure(); !failure.empty()) fail(failure);
    const bool reached = visit_.status == Status::in_room || visit_.status == Status::listing;
    if (reached && !visit_.plan.has_own_server() && !std::exchange(remembered_, true))
      remember(pass.settings.recent_servers);
    if (replay) pass.toast(fmt::format("Saved under Replays, as {}", pass.platform.save(*replay).filename().string()));
  }

  void remember(std::vector<std::string>& recent) const {
    std::erase(recent, visit_.plan.address);
    recent.insert(recent.begin(), visit_.plan.address);
    recent.resize(std::min(recent.size(), Settings::kMaxRecent));
  }

  void wait(Pass& pass) const {
    pass.wishes.pace = visit_.status == Status::reconnecting ? Pace::still : Pace::gentle;
    if (visit_.plan.has_own_server() && visit_.status != Status::reconnecting) return;
    const bool again = visit_.status == Status::reconnecting;
    Box area = dialog(pass.canvas, again ? "Reconnecting…" : "Connecting…", 480, 130);
    const Box button = area.cut_bottom(kRowHeight);
    pass.canvas.paragraph(again ? visit_.trouble.text + " Trying again for a minute." : visit_.plan.address, area,
                          {17, kDim, Align::centre});
    // Not Esc while a seat is at stake.
    pass.wishes.close = pass.ui.button(again ? "Give up" : "Cancel", button) || (!again && pass.event.is_back());
  }

  void explain(Pass& pass) {
    Ui& ui = pass.ui;
    const wire::Refusal& trouble = visit_.trouble;
    const bool locked = trouble.reason == wire::Reason::wrong_password;
    const bool may_watch = trouble.reason == wire::Reason::room_full && visit_.plan.kind == Plan::Kind::join;
    const auto lines = static_cast<float>(pass.canvas.wrap(trouble.text, 540, 17).size());
    const char* const heading = locked                         ? "Locked"
                                : visit_.picture               ? "Disconnected"
                                : visit_.plan.has_own_server() ? "Could not start"
                                                               : "Could not join";
    Box area = dialog(pass.canvas, heading, 540, lines * 17 * Canvas::kLineSpacing + (locked ? 130.F : 70.F),
                      locked ? kGold : kBad);
    pass.wishes.failure = trouble.text;
    const Box buttons = area.cut_bottom(kRowHeight, kGap);
    Plan plan = visit_.plan;
    bool retry =
        locked && ui.field("Password", password_, area.cut_bottom(kRowHeight), {{}, 64, true}, Ui::Rank::primary);
    pass.canvas.paragraph(trouble.text, area, {17, kInk, Align::centre});
    pass.wishes.close = ui.button("Back", buttons.column(0, 2)) || pass.event.is_back();
    retry = ui.button(may_watch ? "Watch" : locked ? "Unlock" : "Try again", buttons.column(1, 2)) || retry;
    if (!retry) return;
    if (locked) plan.password = password_;
    if (may_watch) plan.kind = Plan::Kind::watch;
    pass.replace_with(server_screen(std::move(plan)));
  }

  Visit visit_;
  client::Presenter presenter_;
  Room room_;
  RoomList rooms_;
  Platform* platform_ = nullptr;  // once it has run
  std::string password_;
  bool remembered_ = false;
};

}  // namespace

std::unique_ptr<Screen> server_screen(Plan plan) { return std::make_unique<Server>(std::move(plan)); }

}  // namespace mazechase::view
