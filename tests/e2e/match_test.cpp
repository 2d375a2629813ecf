// Whole matches, between real programs.
#include <boost/json.hpp>
#include <deque>

#include "client/desktop/desktop.hpp"
#include "client/desktop/folder_storage.hpp"
#include "client/screens/screens.hpp"
#include "client/sdl/window.hpp"
#include "client/shell/shell.hpp"
#include "common/files/recording_file.hpp"
#include "common/os/clock.hpp"
#include "common/sim/hash.hpp"
#include "common/text/text.hpp"
#include "tests/e2e/server_process.hpp"

namespace mazechase::test {
namespace {

using namespace std::chrono_literals;

class WatchedDesktop final : public desktop::Desktop {
 public:
  using Desktop::Desktop;

  std::unique_ptr<client::Driver> open(const view::Destination& plan) override {
    auto opened = Desktop::open(plan);
    link_ = opened.get();
    return opened;
  }

  wire::Scene scene() {
    wire::Scene newest;
    link_->visit([&](client::Client& client, wire::Time) { newest = client.mirror().newest(); });
    return newest;
  }

  client::Status status() {
    client::Status now{};
    link_->visit([&](client::Client& client, wire::Time) { now = client.status(); });
    return now;
  }

 private:
  client::Driver* link_ = nullptr;
};

bool has_press(const std::string& file, int seat, replay::Action action) {
  return std::ranges::any_of(files::open_recording(file).events, [&](const replay::Event& event) {
    return event.seat == sim::seat_at(seat) && event.action == action;
  });
}

TEST(EndToEnd, TwoBotsAPlayerAndASpectatorSeeTheHashThatTheReplayEndsOn) {
  ServerProcess server;
  const Scratch home;
  view::Profile profile = desktop::open_profile(home.path());
  WatchedDesktop desktop(profile);
  sdl::Window window(sdl::Window::Kind::unseen, 1024, 720);
  view::Shell shell(window, desktop, {.name = "Ann"}, view::title_screen());
  const auto play_until = [&](const std::function<bool()>& done) {
    return eventually([&] {
      while (const auto event = window.next_event(0ms)) shell.handle(*event, os::now());
      shell.frame(os::now());
      return done();
    });
  };
  const auto tap = [](SDL_Scancode code) {
    SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {code}}};
    SDL_PushEvent(&event);
  };

  shell.open(view::server_screen({view::Destination::Kind::join, server.address()}));
  ASSERT_TRUE(play_until([&] { return desktop.scene().state.seated.size() == 1; }));
  Process bots({"mazechase-bot", server.address(), "--players", "2", "--json"});
  ASSERT_TRUE(play_until([&] { return desktop.scene().state.seated.size() == 3; }));
  tap(SDL_SCANCODE_RETURN);
  ASSERT_TRUE(play_until([&] { return desktop.scene().state.tick.count > 0; }));
  Process spectator({"mazechase-bot", server.address(), "--spectators", "1", "--name", "Watcher"});
  tap(SDL_SCANCODE_D);
  tap(SDL_SCANCODE_UP);
  ASSERT_TRUE(play_until([&] { return !sdl::Window::has_events(); }));
  ASSERT_TRUE(server.comes_to_show("/api/rooms", "Watcher"));
  // The window now draws nothing and takes no event, as if it were being dragged.
  const sim::Tick blocked_at = desktop.scene().state.tick;
  ASSERT_TRUE(eventually([&] { return desktop.scene().state.tick - blocked_at > 150; }));

  // The player's last scene is taken at once: its client forgets it when it tries the server again.
  server.process.signal(SIGTERM);
  ASSERT_TRUE(eventually([&] { return desktop.status() == client::Status::reconnecting; }));
  const wire::Scene last_seen = desktop.scene();
  EXPECT_EQ(server.process.wait(), 0);
  EXPECT_EQ(bots.wait(), 0);
  EXPECT_EQ(spectator.wait(), 0);
  const std::string file = replays_in(server.data.path()).at(0);
  const Outcome verdict = run({"mazechase-replay", "verify", file});
  EXPECT_EQ(verdict.status, 0);
  const std::string ending = verdict.out.substr(verdict.out.find("hash "));
  EXPECT_THAT(bots.err(), HasSubstr(ending));
  EXPECT_THAT(spectator.err(), HasSubstr(ending));
  EXPECT_THAT(ending, testing::StartsWith("hash " + sim::to_string(sim::hash_of(last_seen.state))));
  EXPECT_TRUE(has_press(file, 0, replay::Action::right) && has_press(file, 0, replay::Action::up));
  const boost::json::value totals = boost::json::parse(bots.out());
  EXPECT_EQ(totals.at("clients"), 2);
  EXPECT_EQ(totals.at("hash_mismatches"), 0);
  EXPECT_THAT(server.process.err(), testing::Not(testing::AnyOf(HasSubstr(" warning "), HasSubstr(" error "))));
}

TEST(EndToEnd, ARealWindowGoesFromTheTitleIntoAMatchWithNoAudioDevice) {
  const Process screen({"Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"});
  ASSERT_TRUE(eventually([&] { return screen.out().ends_with('\n'); })) << screen.err();
  const Scratch home;
  // The graphics drivers that SDL would load are not ours to check for leaks.
  const Process::Words environment{"DISPLAY=:" + replaced(screen.out(), "\n", ""),
                                   "XDG_DATA_HOME=" + home / "",
                                   "SDL_AUDIODRIVER=none",
                                   "SDL_RENDER_DRIVER=software",
                                   "SDL_FRAMEBUFFER_ACCELERATION=0",
                                   "ASAN_OPTIONS=detect_leaks=0"};
  Process game({"mazechase"}, environment);
  const auto press = [&](const char* key) {
    return run({"xdotool", "mousemove", "790", "590", "key", key}, environment).status == 0;
  };
  const auto replays = [&] { return replays_in(home / "mazechase"); };
  ASSERT_TRUE(eventually([&] { return press("Return") && !replays().empty(); })) << game.err();
  ASSERT_TRUE(eventually([&] { return press("s") && has_press(replays()[0], 0, replay::Action::down); }));
  EXPECT_EQ(game.stop(), 0) << game.err();
  EXPECT_EQ(run({"mazechase-replay", "verify", replays()[0]}).status, 0);
  EXPECT_GT(desktop::open_profile(home / "mazechase").scores().at(0).points, 0);
}

TEST(EndToEnd, AKilledGameGetsItsSeatBackWhenItIsStartedAgain) {
  const ServerProcess server;
  const Scratch home;
  const Process::Words environment{"XDG_DATA_HOME=" + home / "", "SDL_VIDEODRIVER=dummy"};
  Process first({"mazechase", "join", server.address(), "--name", "Ann"}, environment);
  ASSERT_TRUE(server.comes_to_show("/metrics", "\nmazechase_joins_total 1\n"));
  first.stop(SIGKILL);
  const Process again({"mazechase"}, environment);
  ASSERT_TRUE(server.comes_to_show("/metrics", "\nmazechase_joins_total 2\n"));
  EXPECT_THAT(server.get("/metrics").body, HasSubstr("\nmazechase_players 1\n"));
  const Process other_window({"mazechase", "join", server.address(), "--name", "Ann"}, environment);
  EXPECT_TRUE(server.comes_to_show("/api/rooms", "Ann 2"));
}

TEST(EndToEnd, AHostsGameTakesPlayersAndItsOwnMaze) {
  const Scratch home;
  const std::string maze = home.write("mine.maze", run({"mazechase-maze", "generate", "--seed", "4"}).out);
  Process host({"mazechase", "host", "--bind", "127.0.0.1", "--port", "0", "--maze", maze, "--password", "key"},
               {"SDL_VIDEODRIVER=dummy"});
  unsigned short port = 0;
  ASSERT_TRUE(eventually([&] { return std::sscanf(host.out().c_str(), "listening udp=%hu http", &port) == 1; }))
      << host.err();
  const std::string address = fmt::format("127.0.0.1:{}", port);
  const Outcome refused = run({"mazechase-bot", address, "--seconds", "0.1"});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("needs a password"));
  EXPECT_EQ(run({"mazechase", "watch", address, "--password", "key", "--screenshot", home / "lobby.png"}).status, 0);
  const Process guest({"mazechase", "join", address, "--password", "key"},
                      {"SDL_VIDEODRIVER=dummy", "XDG_DATA_HOME=" + home / ""});
  ASSERT_TRUE(eventually([&] { return !desktop::open_profile(home / "mazechase").settings().recent_servers.empty(); }));
  EXPECT_EQ(host.stop(), 0);
  EXPECT_TRUE(eventually([&] { return guest.err().find("host closed the room") != std::string::npos; }));
}

TEST(EndToEnd, PlayersOverIpv4AndIpv6ShareAMatch) {
  if (!std::filesystem::exists("/proc/net/if_inet6") || contents("/proc/net/if_inet6").empty())
    GTEST_SKIP() << "IPv6 is off";
  const ServerProcess server;
  const Process four({"mazechase-bot", server.address()});
  const Process six({"mazechase-bot", fmt::format("[::1]:{}", server.udp)});
  ASSERT_TRUE(server.comes_to_show("/metrics", "\nmazechase_players 2\n"));
  ASSERT_TRUE(server.comes_to_record(60));
  EXPECT_THAT(server.process.err(), testing::AllOf(HasSubstr("address=::1"), HasSubstr("address=127.0.0.1")));
}

TEST(EndToEnd, ThePythonExamplePlaysAndAgreesOnEveryHash) {
  ServerProcess server({"--mode", "versus", "--bots", "3"});
  Process bot({"/usr/bin/python3", source_path("examples/bot.py"), server.address()});
  ASSERT_TRUE(server.comes_to_record(180)) << bot.err();
  server.process.stop();
  ASSERT_EQ(bot.wait(), 0) << bot.err();
  const boost::json::value report = boost::json::parse(bot.out());
  EXPECT_EQ(report.at("hash_mismatches"), 0);
  for (const char* figure : {"deltas", "hashes_checked", "presses_applied", "score"})
    EXPECT_GT(report.at(figure).as_int64(), 0) << figure;
}

TEST(EndToEnd, ThePythonExampleChecksTheServersKeyAndAgreesOnEveryHashOfThePartyGames) {
  std::deque<ServerProcess> servers;
  std::deque<Process> bots;
  for (const char* mode : {"versus", "knockout", "hunt", "rush"}) {
    const ServerProcess& server =
        servers.emplace_back(Process::Words{"--rules", "party", "--mode", mode, "--bots", "3"});
    const auto seed =
        wire::from_text<wire::IdentitySeed>(wire::from_hex(text::trim(contents(server.data / "server.key"))));
    const Process::Words example{"/usr/bin/python3", source_path("examples/bot.py"), server.address(), "--server-key",
                                 wire::fingerprint(wire::Identity(seed.value()).key())};
    bots.emplace_back(example);
    if (mode == std::string("hunt")) bots.emplace_back(example);  // so that one is a hunter
  }
  EXPECT_THAT(
      run({"/usr/bin/python3", source_path("examples/bot.py"), servers[0].address(), "--server-key", "00000000"}).err,
      HasSubstr("not the server with this key"));
  for (ServerProcess& server : servers) {
    ASSERT_TRUE(server.comes_to_record(300));
    server.process.stop();
  }
  for (Process& bot : bots) {
    ASSERT_EQ(bot.wait(), 0) << bot.err();
    const boost::json::value report = boost::json::parse(bot.out());
    EXPECT_EQ(report.at("hash_mismatches"), 0);
    EXPECT_GT(report.at("hashes_checked").as_int64(), 5);
  }
}

}  // namespace
}  // namespace mazechase::test
