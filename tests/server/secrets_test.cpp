// A host who meant to lock the server never gets an open one, and settings are read as they were meant.
#include <fmt/format.h>
#include "tests/server/options_fixture.hpp"

namespace mazechase::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Secrets : public Options {
 protected:
  // The password, or else the complaint.
  std::string locked_by(const server::Environment& environment, const std::string& flags = {},
                        const std::string& file = {}) {
    const std::string complaint = parse(flags, file, environment);
    return complaint.empty() ? options.service.core.password : complaint;
  }
};

TEST_F(Secrets, AFileIsReadHoweverItWasSavedAndWhereverItIsNamed) {
  for (const auto& [form, bytes] : as_people_save_it("quince\n"))
    EXPECT_EQ(locked_by({{"MAZECHASE_PASSWORD_FILE", folder.write("password", bytes)}}), "quince") << form;
  EXPECT_EQ(locked_by({}, "--password-file " + folder / "password"), "quince");
  EXPECT_EQ(locked_by({}, "", "password-file = 'password'"), "quince");
  EXPECT_EQ(locked_by({{"CREDENTIALS_DIRECTORY", folder.path()}}), "quince");
  ASSERT_EQ(parse("", "admin_token_file = 'password'"), "");
  EXPECT_EQ(options.admin_token, "quince");
}

TEST_F(Secrets, AFileThatGivesNoSecretStopsTheStart) {
  const auto from = [&](const std::string& path) { return locked_by({{"MAZECHASE_PASSWORD_FILE", path}}); };
  EXPECT_THAT(from(folder / "lost"), HasSubstr("No such file"));
  EXPECT_THAT(from(folder.path()), HasSubstr("Is a directory"));
  EXPECT_THAT(from(folder.write("blank", " \r\n")), HasSubstr("is empty"));
  EXPECT_THAT(from(folder.write("two", "quince\njam")),
              AllOf(HasSubstr("more than one line"), Not(HasSubstr("quince"))));
  EXPECT_THAT(from(folder.write("long", std::string(300, 'x'))), HasSubstr("256 bytes"));
}

TEST_F(Secrets, TheHigherLayerWins) {
  const std::string file = folder.write("password", "filed");
  EXPECT_EQ(locked_by({{"MAZECHASE_PASSWORD_FILE", file}}, "", "password = 'low'"), "filed");
  EXPECT_EQ(locked_by({{"MAZECHASE_PASSWORD_FILE", file}}, "--password high"), "high");
  EXPECT_THAT(locked_by({{"MAZECHASE_PASSWORD_FILE", file}, {"MAZECHASE_PASSWORD", "x"}}), HasSubstr("not both"));
}

TEST_F(Secrets, AnEmptyOneStopsTheStartInEveryLayer) {
  const std::map<std::string, std::string> variables{{"password", "MAZECHASE_PASSWORD"},
                                                     {"password-file", "MAZECHASE_PASSWORD_FILE"},
                                                     {"admin-token", "MAZECHASE_ADMIN_TOKEN"},
                                                     {"admin-token-file", "MAZECHASE_ADMIN_TOKEN_FILE"}};
  for (const auto& [name, variable] : variables) {
    EXPECT_THAT(parse("--" + name + " ''", ""), AllOf(HasSubstr(name), HasSubstr("set, but empty")));
    EXPECT_THAT(parse("", "", {{variable, ""}}), AllOf(HasSubstr(variable), HasSubstr("set, but empty")));
    EXPECT_THAT(parse("", name + " = ''"), AllOf(HasSubstr(name), HasSubstr("set, but empty")));
  }
}

TEST_F(Secrets, ASecretIsNotASwitch) {
  for (const char* line : {"admin-token = false", "admin-token = 'Off'", "admin-token = 0"}) {
    ASSERT_EQ(parse("", line), "");
    EXPECT_EQ(options.admin_token, "") << line;
  }
  EXPECT_THAT(parse("", "admin-token = true"), HasSubstr("not a switch"));
  EXPECT_THAT(parse("", "password = true"), HasSubstr("not a switch"));
  EXPECT_EQ(locked_by({}, "", "password = 1234"), "1234");
}

TEST_F(Secrets, AVariableIsReadAsItsToolMeantIt) {
  for (const char* value : {"a b", "a b\r", "a b\n", "\"a b\"", "'a b'\r"})
    EXPECT_EQ(locked_by({{"MAZECHASE_PASSWORD", value}}), "a b") << value;
  for (const char* name : {"mazechase_password", "\xef\xbb\xbfMAZECHASE_PASSWORD", "MAZECHASE_PASSWORD "})
    EXPECT_EQ(locked_by({{name, "a b"}}), "a b") << name;
  EXPECT_EQ(locked_by({{"MAZECHASE_PASSWORD", "''$a' '"}}), "'$a' ");
  EXPECT_EQ(locked_by({{"MAZECHASE_PASSWORD", "'(unset)'"}}), "");
}

TEST_F(Secrets, OneThatWasLostOnTheWayStopsTheStart) {
  for (const char* value : {"${MAZECHASE_PASSWORD:-}", "${PW}", "$(PW)", "%PW%", "<no value>"})
    EXPECT_THAT(locked_by({{"MAZECHASE_PASSWORD", value}}), HasSubstr("placeholder")) << value;
  for (const char* value : {"''", "\"\"", " "})
    EXPECT_THAT(locked_by({{"MAZECHASE_PASSWORD", value}}), HasSubstr("set, but empty")) << value;
  for (const char* name :
       {"MAZECHASE_PASWORD", "MAZECHASE_PASS", "MAZECHASE_PASSWORDFILE", "MAZECHASE_SERVER_PASSWORD"})
    EXPECT_THAT(locked_by({{name, "x"}}), AllOf(HasSubstr(name), HasSubstr("no setting")));
}

TEST_F(Options, NumbersAreDecimalAndKubernetesOwnVariablesAreNoSettings) {
  ASSERT_EQ(parse("--http-port 020000", "max-rooms = '010'",
                  {{"MAZECHASE_PORT", "udp://10.0.0.1:26420"},
                   {"MAZECHASE_PORT_26420_UDP_ADDR", "10.0.0.1"},
                   {"MAZECHASE_SERVICE_HOST", "10.0.0.1"},
                   {"MAZECHASE_BOTS", " \"03\"\r"},
                   {"MAZECHASE_HTTP", "Off "},
                   {"MAZECHASE_MAX_REPLAY_BYTES", "010Mi"},
                   {"MAZECHASE_DATA_DIR", "~/games\r"},
                   {"HOME", "/home/ann"}}),
            "");
  EXPECT_EQ(
      std::tie(options.http_port, options.service.port, options.service.core.max_rooms, options.bots, options.http),
      std::tuple(20000, 26420, 10, 3, false));
  EXPECT_EQ(options.storage.max_replay_bytes, 10 << 20);
  EXPECT_EQ(options.storage.folder, "/home/ann/games");
  EXPECT_THAT(options.unknown_variables, testing::IsEmpty());
}

TEST_F(Options, AWindowsPathInDoubleQuotesIsExplained) {
  EXPECT_THAT(parse("", R"(data-dir = "C:\temp\new")"), HasSubstr("single quotes"));
  EXPECT_THAT(parse("", R"(data-dir = "C:\Users\ann")"), HasSubstr(R"('like\this')"));
}

TEST_F(Options, AListIsWrittenWithCommasOrAsAnArray) {
  ASSERT_EQ(parse("", "public-rooms = ['main', 'big den']", {{"MAZECHASE_TRUSTED_PROXIES", "::1, 10.0.0.0/8"}}), "");
  EXPECT_THAT(options.service.core.public_rooms, testing::ElementsAre("main", "big den"));
  EXPECT_TRUE(options.proxies.has(wire::Host::v4(10, 200, 0, 1)));
  EXPECT_THAT(parse("--trusted-proxies caddy", ""), HasSubstr("'caddy' is neither"));
  EXPECT_THAT(parse("--trusted-proxies 10.0.0.0/33", ""), HasSubstr("is neither"));
}

TEST_F(Options, AProxysOwnHeaderCountsOnlyByItsLastEntry) {
  ASSERT_EQ(parse("--trusted-proxies 0.0.0.0/0 --visitor-header X-Real-IP", ""), "");
  EXPECT_EQ(options.proxies.header(), "x-real-ip");
  EXPECT_EQ(options.proxies.visitor(wire::Host::v4(10, 0, 0, 1), "192.0.2.1, 192.0.2.2"), wire::Host::v4(192, 0, 2, 2));
  EXPECT_THAT(parse("--visitor-header X-Real-IP:", ""), HasSubstr("not the name of a header"));
}

TEST_F(Options, APlatformsPortRanksBelowOurOwnVariableAndAboveTheFile) {
  const auto port = [&](const std::string& flags, server::Environment environment) {
    environment["PORT"] = "10000";
    EXPECT_EQ(parse(flags, "http-port = 1", environment), "");
    return options.http_port;
  };
  EXPECT_EQ(port("", {}), 10000);
  EXPECT_EQ(options.service.port, wire::kDefaultPort);
  EXPECT_EQ(port("", {{"MAZECHASE_HTTP_PORT", "(unset)"}}), 10000);
  EXPECT_EQ(port("", {{"MAZECHASE_HTTP_PORT", "2"}}), 2);
  EXPECT_EQ(port("--http-port 3", {}), 3);
  EXPECT_THAT(parse("", "", {{"PORT", "http"}}), HasSubstr("PORT"));
}

TEST_F(Options, ComposePassesOnEverySetting) {
  const std::string compose = contents(source_path("docker/compose.yaml"));
  CLI::App app;
  app.set_version_flag("--version", "1");
  server::add_options(app, options);
  for (const CLI::Option* option : app.get_options()) {
    std::string name = "MAZECHASE_" + replaced(option->get_lnames().front(), "-", "_");
    for (char& letter : name) letter = static_cast<char>(std::toupper(letter));
    if (!option->get_configurable() || name.starts_with("MAZECHASE_AGONES")) continue;
    EXPECT_THAT(compose, testing::ContainsRegex(fmt::format(R"({0}: ["']*\$\{{{0}:?-[^}}])", name)));
  }
}

}  // namespace
}  // namespace mazechase::test
