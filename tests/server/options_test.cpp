#include "server/app/options.hpp"

#include <gmock/gmock.h>

#include <boost/json.hpp>

#include "common/cli/cli.hpp"
#include "server/app/log.hpp"
#include "server/service/load_meter.hpp"
#include "tests/server/options_fixture.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Options, AFlagBeatsTheEnvironmentWhichBeatsTheFile) {
  ASSERT_EQ(parse("--port 1", "port = 3\nhttp-port = 3\nmax_rooms = 3\npassword = 'kept'",
                  {{"MAZECHASE_PORT", "2"}, {"MAZECHASE_HTTP_PORT", "2"}}),
            "");
  EXPECT_EQ(options.service.port, 1);
  EXPECT_EQ(options.http_port, 2);
  EXPECT_EQ(options.service.core.max_rooms, 3);
  EXPECT_EQ(options.service.core.password, "kept");
}

TEST_F(Options, AFileReadsTheSameHoweverItWasSaved) {
  for (const auto& [form, bytes] :
       as_people_save_it("# ours\nmode = \"Hunt\"\nmax-replay-bytes = \"2MiB\"\ndata-dir = \"here\"\n")) {
    ASSERT_EQ(parse("", bytes), "") << form;
    EXPECT_EQ(options.service.core.defaults.mode, "hunt") << form;
    EXPECT_EQ(options.storage.max_replay_bytes, 2 << 20) << form;
    EXPECT_EQ(options.storage.folder, folder.path() / "here") << form;
  }
}

TEST_F(Options, AnUnknownKeyOrABadValueIsNamedWithItsSource) {
  EXPECT_THAT(parse("", "\nprot = 1"), HasSubstr("server.toml:2: the key 'prot' is unknown"));
  EXPECT_THAT(parse("", "port = 70000"), AllOf(HasSubstr("server.toml:1"), HasSubstr("--port"), HasSubstr("70000")));
  EXPECT_THAT(parse("", "", {{"MAZECHASE_MODE", "tag"}}), AllOf(HasSubstr("MAZECHASE_MODE"), HasSubstr("versus")));
  EXPECT_THAT(parse("--max-clients 0", ""), HasSubstr("--max-clients"));
  EXPECT_THAT(parse("", "maze = 'lost.maze'"), HasSubstr("lost.maze"));
  EXPECT_THAT(parse("", "password = swordfish"), AllOf(HasSubstr("server.toml:1:12"), Not(HasSubstr("sword"))));
}

TEST_F(Options, AMisspeltVariableIsPointedOut) {
  ASSERT_EQ(
      parse("", "", {{"MAZECHASE_MAX_ROOM", "x"}, {"MAZECHASE_PORT", "2"}, {"MAZECHASE_NAME", ""}, {"TERM", "x"}}), "");
  EXPECT_THAT(options.unknown_variables, testing::ElementsAre("MAZECHASE_MAX_ROOM"));
}

TEST_F(Options, ANewModeBringsItsRulesUnlessOthersAreNamed) {
  ASSERT_EQ(parse("--mode rush", "maze = 'today'"), "");
  EXPECT_EQ(std::tie(options.service.core.defaults.rules, options.service.core.defaults.maze),
            std::tuple("party", "today"));
  ASSERT_EQ(parse("--mode rush", "rules = 'classic'"), "");
  EXPECT_EQ(options.service.core.defaults.rules, "classic");
}

TEST_F(Options, ATildeInTheFileIsTheHomeFolder) {
  ASSERT_EQ(parse("", "data-dir = '~/games'", {{"HOME", "/home/ann"}}), "");
  EXPECT_EQ(options.storage.folder, "/home/ann/games");
}

TEST_F(Options, AWrongSizeIsAnsweredWithTheRightForm) {
  for (const std::string size : {"-1", "1.5GiB", "lots", "9999999TiB"})
    EXPECT_THAT(parse("--max-replay-bytes=" + size, ""), HasSubstr("as in 500MiB")) << size;
}

TEST_F(Options, TheExampleFileNamesEverySettingAtItsDefault) {
  const std::string example = replaced(contents(source_path("packaging/server.toml")), "\n#", "\n");
  ASSERT_EQ(parse("", replaced(example, "\n ", "\n# ")), "");
  EXPECT_EQ(options.service.core.password + options.admin_token, "");
  const server::Options defaults;
  EXPECT_EQ(options.service.core.max_clients, defaults.service.core.max_clients);
  EXPECT_EQ(options.storage.max_replay_bytes, defaults.storage.max_replay_bytes);
  CLI::App app;
  app.set_version_flag("--version", "1");
  server::add_options(app, options);
  for (const CLI::Option* option : app.get_options()) {
    const std::string name = option->get_lnames().front();
    if (option->get_configurable() && name != "config")
      EXPECT_THAT(example, testing::ContainsRegex("\n#?" + name + " = "));
  }
}

TEST(Log, AnEventIsOneLineWhateverANameHolds) {
  const char* const name = "a\nlevel=error \"b\" \xff\x1b[2J";
  const std::string text = server::format_event(server::LogFormat::text, "joined", {{"room", "main"}, {"name", name}});
  EXPECT_THAT(text, testing::StartsWith("joined room=main name=\"a"));
  EXPECT_EQ(text.find_first_of("\n\xff\x1b"), std::string::npos);
  const auto json =
      boost::json::parse('{' + server::format_event(server::LogFormat::json, "joined", {{"name", name}}) + '}');
  EXPECT_EQ(json.as_object().size(), 2);
  EXPECT_THAT(json.at("name").as_string().c_str(), HasSubstr("\"b\""));
}

TEST(LoadMeter, OnlyLastingLoadCountsAsOverload) {
  server::LoadMeter meter;
  wire::Time now;
  const auto work = [&](wire::Duration busy, wire::Duration every, int times) {
    for (; times > 0; --times, now += every) meter.add(now, now + busy);
    return meter.overloaded();
  };
  EXPECT_FALSE(work(2s, 2s, 1));
  EXPECT_FALSE(work(6500us, 10ms, 120));
  EXPECT_TRUE(work(8ms, 10ms, 120));
  EXPECT_TRUE(work(6500us, 10ms, 120));
  EXPECT_FALSE(work(5ms, 10ms, 120));
  EXPECT_EQ(meter.load(), server::Load::crowded);
  for (const wire::Duration wake : {160ms, 600ms, 3000ms}) {
    EXPECT_FALSE(work(1ms, 10ms, 300));
    EXPECT_EQ(meter.load(), server::Load::calm);
    EXPECT_TRUE(work(wake, wake, 8)) << "the longer each wake, the worse the load";
  }
}

TEST(LoadMeter, TheWebSocketsThreadCountsAsMuchAsTheTicks) {
  server::LoadMeter meter;
  wire::Time now;
  const auto load_with = [&](wire::Duration websockets) {
    for (int round = 0; round < 120; ++round, now += 10ms) {
      meter.add_websocket_time(websockets);
      meter.add(now, now + 1ms);
    }
    return meter.load();
  };
  EXPECT_EQ(load_with(4ms), server::Load::calm);
  EXPECT_EQ(load_with(8ms), server::Load::overloaded);
  EXPECT_EQ(load_with(1ms), server::Load::calm);
}

TEST(DescriptorBudget, SocketsNeverTakeWhatFilesNeed) {
  for (const int limit : {128, 256, 1024, 4096, 1 << 20}) {
    const server::DescriptorBudget budget(limit);
    EXPECT_LE(budget.websockets + 2 * budget.http.served + budget.http.unheard, limit - 64) << limit;
    EXPECT_GT(budget.websockets, limit / 4) << limit;
  }
  EXPECT_EQ(server::DescriptorBudget(4096).http.served, net::HttpLimits().served);
}

}  // namespace
}  // namespace mazechase::test
