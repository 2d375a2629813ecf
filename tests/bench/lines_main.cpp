// The feel over the kernel's real TCP, beside UDP: every line at once, against one real server.
#include "common/base/input_error.hpp"
#include "common/cli/cli.hpp"
#include "common/files/recording_file.hpp"
#include "common/net/dialling/dialer.hpp"
#include "tests/bench/slow_line.hpp"
#include "tests/support/feel.hpp"
#include "tests/support/own_network.hpp"
#include "tests/support/running_server.hpp"

namespace mazechase::test {
namespace {

constexpr int kPlayersPerLine = 4;
constexpr wire::Duration kStall = 100ms;
constexpr sim::Tick kSettled{10 * sim::kTicksPerSecond};  // by then the clients know their line

double in_milliseconds(wire::Duration time) { return std::chrono::duration<double, std::milli>(time).count(); }

// What the players of one room have met.
struct Tally {
  std::vector<replay::Event> presses;  // each with the tick that its player saw
  wire::Duration played{};
  int stalls = 0;
  wire::Duration longest_stall{};
  double lead_frames = 0;  // summed over the presses
};

// Presses about four keys a second.
class Player {
 public:
  Player(net::Loop& loop, const net::Route& route, const std::string& room, Tally& tally, std::uint64_t seed)
      : dialer_(loop, route),
        tally_(tally),
        dice_(seed),
        client_(player("Feel", room), dialer_, wire::Entropy::from_system(), os::now()) {}

  void advance() {
    const wire::Time now = os::now();
    dialer_.drain([&](std::string_view datagram, wire::Lane lane) { client_.receive(datagram, now, lane); });
    if (const auto closure = dialer_.take_closure()) client_.line_closed(*closure, now);
    client_.advance(now);
    const wire::Scene* const scene = client_.scene();
    if (scene == nullptr) return;
    const bool counts = scene->stage == wire::Stage::playing && scene->state.tick >= kSettled;
    if (scene->frame != frame_) note_snapshot(*scene, counts, now);
    if (now < next_press_) return;
    next_press_ = now + std::chrono::milliseconds(dice_.between(100, 400));
    if (scene->stage == wire::Stage::lobby && client_.roster().players.size() == kPlayersPerLine)
      client_.request(wire::SetReady{}, now);
    if (scene->stage == wire::Stage::playing) press(*scene, counts, now);
  }

 private:
  void note_snapshot(const wire::Scene& scene, bool counts, wire::Time now) {
    const wire::Duration gap = now - frame_came_;
    frame_ = scene.frame;
    frame_came_ = now;
    if (!counts) return;
    tally_.played += gap;
    tally_.stalls += gap > kStall ? 1 : 0;
    tally_.longest_stall = std::max(tally_.longest_stall, gap);
  }

  void press(const wire::Scene& scene, bool counts, wire::Time now) {
    const sim::Seat seat = *client_.seats().begin();
    const sim::Direction direction = sim::kDirections[dice_.below(4)];
    const double lead = client_.controls().present(scene, now) - scene.frame.count;
    client_.press(seat, direction, now);
    if (!counts) return;
    const sim::Tick seen{scene.state.tick.count + static_cast<std::uint32_t>(lead) + 1};
    tally_.presses.push_back({seen, seat, static_cast<replay::Action>(direction)});
    tally_.lead_frames += lead;
  }

  net::Dialer dialer_;
  Tally& tally_;
  bot::Dice dice_;
  client::Client client_;
  wire::Frame frame_;
  wire::Time frame_came_;
  wire::Time next_press_;
};

struct Trial {
  std::string room;
  std::string heading;
  Tally tally;
};

void report(const Trial& trial, const std::filesystem::path& replays) {
  Share as_seen;
  for (const auto& file : std::filesystem::directory_iterator(replays)) {
    const replay::Recording recording = files::open_recording(file.path());
    if (recording.room != trial.room) continue;
    for (const replay::Event& press : trial.tally.presses) {
      if (press.tick <= recording.length) as_seen.add(std::ranges::count(recording.events, press) > 0);
    }
  }
  const Tally& tally = trial.tally;
  const double minutes = std::chrono::duration<double, std::ratio<60>>(tally.played).count();
  const double lead =
      tally.lead_frames / static_cast<double>(tally.presses.size()) * in_milliseconds(wire::kTickLength);
  fmt::print("| {} | {:.1f}% of {} | {:.0f} ms | {:.1f} | {:.0f} ms |\n", trial.heading, as_seen.percent(),
             as_seen.total, lead, tally.stalls / minutes, in_milliseconds(tally.longest_stall));
}

// The command is given a room's link behind each of the lines at 150 ms.
int lend_lines(Process::Words command) {
  if (!enter_own_network("true")) throw InputError("this user may not make a network namespace");
  server::CoreConfig config;
  config.defaults.mode = "hunt";
  config.defaults.bots = 3;
  const RunningServer server(config, "0.0.0.0");
  std::deque<SlowLine> lines;
  for (const int loss : {0, 1, 5}) {
    const std::string host = lines.emplace_back(static_cast<int>(lines.size()), 75ms, loss).far_end();
    command.push_back(fmt::format("http://{}:{}/play/loss-{}", host, server.http_port(), loss));
  }
  Process process(command);
  while (process.is_running()) process.wait();  // it takes longer than a test would wait
  fmt::print("{}{}", process.out(), process.err());
  return process.wait();
}

int measure(int seconds) {
  if (!enter_own_network("true")) throw InputError("this user may not make a network namespace");
  server::CoreConfig config;
  config.defaults.mode = "hunt";
  RunningServer server(config, "0.0.0.0");
  net::Loop loop;
  std::deque<SlowLine> lines;
  std::deque<Trial> trials;
  std::deque<Player> players;
  for (const int round_trip : {50, 150}) {
    for (const int loss : {0, 1, 5}) {
      const std::string host = lines.emplace_back(static_cast<int>(lines.size()), round_trip * 1ms / 2, loss).far_end();
      const net::Route udp{.udp = net::resolve(host, server.udp_port())};
      const net::Route tcp{.websocket = net::resolve(host, server.http_port()), .web = {host, server.http_port()}};
      for (const auto& [name, route] : {std::pair("UDP", udp), std::pair("TCP", tcp)}) {
        Trial& trial = trials.emplace_back(
            Trial{std::to_string(trials.size()), fmt::format("{} ms | {}% | {}", round_trip, loss, name)});
        for (int count = 0; count < kPlayersPerLine; ++count)
          players.emplace_back(loop, route, trial.room, trial.tally, players.size());
      }
    }
  }

  const wire::Time end = os::now() + std::chrono::seconds(seconds);
  const std::function<void()> advance = [&] {
    for (Player& one : players) one.advance();
    os::now() < end ? loop.wake_at(os::now() + 1ms, advance) : loop.stop();
  };
  loop.post(advance);
  loop.run();
  server.stop();

  fmt::print("| Round trip | Loss | Over | Press on the tick seen | Predicted ahead | Stalls a minute | Longest |\n");
  fmt::print("|---|---|---|---|---|---|---|\n");
  for (const Trial& trial : trials) report(trial, server.storage().replays());
  return 0;
}

}  // namespace
}  // namespace mazechase::test

int main(int argc, char** argv) {
  using namespace mazechase;
  int seconds = 150;
  test::Process::Words command;
  return cli::run("mazechase-lines", "Measures the feel over real TCP and UDP, on slow lines in a network of its own.",
                  "  mazechase-lines --seconds 60", argc, argv, [&](CLI::App& app) -> cli::Body {
                    app.add_option("--seconds", seconds, "No longer than one match")->check(CLI::Range(20, 170));
                    app.add_option("--for", command, "Runs that command instead, with a link behind each line");
                    return [&] { return command.empty() ? test::measure(seconds) : test::lend_lines(command); };
                  });
}
