#include "client/tools/swarm.hpp"

#include <fmt/format.h>

#include <deque>

#include <thread>
#include "common/base/ranges.hpp"
#include "common/net/dialling/dialer.hpp"
#include "common/os/clock.hpp"
#include "common/os/process.hpp"
#include "common/text/text.hpp"

namespace mazechase::tools {
namespace {

// Sockets are polled, in groups that take turns: waking for each datagram would cost more than the server does.
constexpr wire::Duration kRound = wire::kTickLength / 4;
constexpr int kStartsPerRound = 2;
constexpr std::chrono::seconds kLongestGoodbye{1};

class Member {
 public:
  Member(net::Loop& loop, const net::Route& server, client::ClientOptions options, client::Autopilot pilot)
      : dialer_(loop, server),
        client_(std::move(options), dialer_, wire::Entropy::from_system(), os::now()),
        pilot_(std::move(pilot)) {}

  void poll() {
    const wire::Time now = os::now();
    dialer_.drain([&](std::string_view datagram, wire::Lane lane) { client_.receive(datagram, now, lane); });
    if (const auto why = dialer_.take_closure()) client_.line_closed(*why, now);
    pilot_.act(client_, now);
    client_.advance(now);
  }

  client::Client& client() { return client_; }
  net::Dialer& dialer() { return dialer_; }

 private:
  net::Dialer dialer_;
  client::Client client_;
  client::Autopilot pilot_;
};

client::ClientOptions options_for(const SwarmOptions& swarm, int index) {
  const bool plays = index < swarm.players;
  wire::Join join{.intent = plays ? wire::Intent::play : wire::Intent::watch,
                  .room = swarm.address.room,
                  .password = swarm.password,
                  .names = {fmt::format("{} {}", swarm.name, index + 1)},
                  .bot = true,
                  .settings = swarm.settings,
                  .waits = swarm.waits};
  if (swarm.room_size > 0) {
    const int rooms = std::max(1, (swarm.players + swarm.room_size - 1) / swarm.room_size);
    const std::string number =
        fmt::format("-{}", 1 + (plays ? index / swarm.room_size : (index - swarm.players) % rooms));
    join.room =
        text::clean_line(join.room, text::kMaxNameCharacters - number.size(), text::kMaxNameBytes - number.size()) +
        number;
  }
  return {.address = swarm.address.server(), .join = std::move(join), .waits_for_restart = false};
}

SwarmReport finish(std::deque<Member>& members, int wanted) {
  SwarmReport report;
  report.clients = wanted;
  if (const int unstarted = wanted - static_cast<int>(members.size()))
    report.failures["It was stopped before it had tried."] = unstarted;
  for (Member& member : members) {
    client::Client& client = member.client();
    report.totals.snapshots += client.counters().snapshots;
    report.totals.snapshot_bytes += client.counters().snapshot_bytes;
    report.totals.hash_mismatches += client.counters().hash_mismatches;
    report.totals.disconnects += client.counters().disconnects;
    if (!client.was_admitted())
      ++report.failures[client.status() == client::Status::ended ? client.trouble().message.english()
                                                                 : "It was stopped before it had joined."];
    for (const Message& remark : client.take_remarks()) report.remarks.insert(remark.english());
    if (!report.last_scene && client.scene() != nullptr) report.last_scene = *client.scene();
    client.leave(os::now());
    member.dialer().hang_up();
  }
  return report;
}

}  // namespace

SwarmReport run_swarm(const SwarmOptions& options) {
  os::allow_many_sockets();
  os::take_hangup_for_termination();
  const net::Route server = net::find_route(options.address, options.transport);
  const int wanted = options.players + options.spectators;
  net::Loop loop;

  std::deque<Member> members;
  const wire::Time start = os::now();
  wire::Time due = start;
  std::size_t rounds = 0;
  // A bot that plans must not miss a frame, so it looks twice in each.
  const std::size_t groups = options.style == client::Autopilot::Style::smart ? 2 : 4;

  const auto in = [](client::Status status) {
    return [status](Member& member) { return member.client().status() == status; };
  };
  bool is_interrupted = false;
  loop.on_signal([&](int) { is_interrupted = true; });
  // It sleeps between rounds, and not on its sockets. Waking for each message costs it, and a server on this machine.
  for (; !is_interrupted; std::this_thread::sleep_until(due)) {
    loop.run_what_is_ready();
    for (int started = 0; started < kStartsPerRound && std::ssize(members) < wanted; ++started) {
      const auto index = static_cast<int>(members.size());
      members.emplace_back(loop, server, options_for(options, index),
                           client::Autopilot(options.style, options.strength, options.seed + index));
    }
    for (std::size_t i = rounds++ % groups; i < members.size(); i += groups) members[i].poll();

    const bool time_is_up = options.seconds > 0 && os::now() - start >= std::chrono::duration<double>(options.seconds);
    // Even a short run waits for the answer to every join, so that it can say why one failed.
    const bool answered = time_is_up && ranges::none_of(members, in(client::Status::connecting));
    if (std::ssize(members) == wanted && (answered || ranges::all_of(members, in(client::Status::ended)))) break;
    loop.run_what_is_ready();
    due = std::max(due + kRound, os::now() - kRound);
  }
  SwarmReport report = finish(members, wanted);
  loop.linger(kLongestGoodbye,
              [&] { return ranges::all_of(members, [](Member& member) { return member.dialer().is_hung_up(); }); });
  return report;
}

}  // namespace mazechase::tools
