// What the program expects of every system, where Windows and Linux differ.
#include <gmock/gmock.h>

#include "common/net/dialling/route.hpp"
#include "common/net/dialling/udp_dialer.hpp"
#include "common/net/http.hpp"
#include "common/net/listening/server_socket.hpp"
#include "common/os/descriptors.hpp"
#include "common/os/locked_file.hpp"
#include "server/store/score_database.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::HasSubstr;

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

Stream open_as_a_reader(const fs::path& path) { return {os::open_stream(path), std::fclose}; }

TEST(System, APathMayHaveSpacesAndLettersOfAnyScript) {
  const Scratch scratch;
  const fs::path folder = scratch.path() / "Мои игры 迷路";
  fs::create_directory(folder);
  EXPECT_FALSE(os::why_not_writable(folder));

  const std::string bytes("line\r\nfeeds\n\x1a\0 stay", 19);
  os::write_atomically(folder / "é.mcr", bytes);
  EXPECT_EQ(fs::directory_iterator(folder)->path().filename().string(), "é.mcr");
  EXPECT_EQ(contents(folder / "é.mcr"), bytes);

  const net::HttpListener http("127.0.0.1", 0,
                               [&](const auto&) { return net::HttpResponse{.file = folder / "é.mcr"}; });
  EXPECT_EQ(net::http_exchange({"127.0.0.1", http.port()}, {}, 60s).body, bytes);

  const server::ScoreDatabase scores(folder / "scores.db");
  EXPECT_TRUE(fs::exists(folder / "scores.db"));
  EXPECT_THAT(complaint([&] { contents(folder / "none"); }),
              testing::AllOf(HasSubstr("迷路"), HasSubstr("No such file")));
}

TEST(System, AFileThatIsBeingSentCanGrowAndBeDeleted) {
  const Scratch folder;
  const std::string path = folder.write("live.mcr", "one");
  {
    const Stream reader = open_as_a_reader(path);
    ASSERT_TRUE(reader);
    os::extend(path, 3, "two");
    EXPECT_EQ(contents(path), "onetwo");
    EXPECT_TRUE(fs::remove(path));
  }
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST(System, AFileIsReplacedThoughSomebodyIsReadingIt) {
  const Scratch folder;
  const std::string path = folder.write("settings.toml", "old");
  Stream reader = open_as_a_reader(path);
  std::thread writer([&] { EXPECT_EQ(complaint([&] { os::write_atomically(path, "new"); }), ""); });
  const auto has_draft = [&] { return std::distance(fs::directory_iterator(folder.path()), {}) == 2; };
  EXPECT_TRUE(eventually([&] { return has_draft() || contents(path) == "new"; }));
  reader.reset();
  writer.join();
  EXPECT_EQ(contents(path), "new");
  EXPECT_FALSE(has_draft());
}

TEST(System, ALockHasOneHolderAndHidesNothing) {
  const Scratch folder;
  auto lock = os::LockedFile::try_lock(folder / "lock", os::LockedFile::IfMissing::create);
  ASSERT_TRUE(lock && lock->replace_contents("a longer text") && lock->replace_contents("mine"));
  EXPECT_EQ(lock->read(99), "mine");
  EXPECT_EQ(contents(folder / "lock"), "mine");
  EXPECT_FALSE(os::LockedFile::try_lock(folder / "lock", os::LockedFile::IfMissing::fail));
  lock.reset();
  EXPECT_TRUE(os::LockedFile::try_lock(folder / "lock", os::LockedFile::IfMissing::fail));
}

TEST(System, APortThatIsTakenIsRefused) {
  const auto answer = [](const auto&) { return net::HttpResponse{}; };
  const net::HttpListener first("127.0.0.1", 0, answer);
  EXPECT_THAT(complaint([&] { net::HttpListener("127.0.0.1", first.port(), answer); }), HasSubstr("cannot listen"));
}

TEST(System, DatagramsToAPlayerWhoHasGoneDoNotDeafenTheServer) {
  net::Loop loop;
  net::ServerSocket server(loop, "127.0.0.1", 0, net::ServerSocket::Calls::portable);
  const std::uint16_t closed_port = net::ServerSocket(loop, "127.0.0.1", 0).port();
  for (int sent = 0; sent < 10; ++sent) server.send({{wire::Host::v4(127, 0, 0, 1), closed_port}, {}}, "anyone?");

  net::UdpDialer(loop, net::resolve("127.0.0.1", server.port())).send("still here");
  std::string heard;
  EXPECT_TRUE(eventually([&] {
    server.drain([&](const wire::Path&, std::string_view datagram) { heard += datagram; });
    return !heard.empty();
  }));
  EXPECT_EQ(heard, "still here");
}

}  // namespace
}  // namespace mazechase::test
