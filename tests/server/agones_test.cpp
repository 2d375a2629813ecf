#include "server/http/agones.hpp"

#include <gmock/gmock.h>

#include "tests/support/memory.hpp"
#include "tests/support/sidecar.hpp"

namespace mazechase::test {
namespace {

using namespace std::chrono_literals;

class Agones : public testing::Test {
 protected:
  void pass(wire::Duration time, bool ticking = true) {
    for (const wire::Time end = now_ + time; now_ < end; now_ += 250ms) {
      if (ticking) report.made = now_;
      link_.update(report, now_);
    }
  }

  Sidecar sidecar;
  bool sidecar_is_up = true;
  server::Report report;
  MemoryJournal journal;

 private:
  wire::Time now_;
  server::AgonesLink link_{
      [this](const std::string& method, const std::string& target, const std::string& body, std::string& reply) {
        return sidecar_is_up ? sidecar.answer(method, target, body, reply) : 0;
      },
      120s, journal};
};

TEST_F(Agones, ItKeepsTryingALateSidecarAndLogsThatOnce) {
  sidecar_is_up = false;
  pass(30s);
  sidecar_is_up = true;
  pass(1s);
  EXPECT_EQ(sidecar.state(), "Ready");
  EXPECT_EQ(journal.warnings, 1);
}

TEST_F(Agones, HealthIsSentOnlyWhileTicksAdvance) {
  pass(20s);
  EXPECT_EQ(sidecar.health, 10);
  pass(20s, false);
  EXPECT_LE(sidecar.health, 11);
}

TEST_F(Agones, AnUnusedServerStaysReadyAndAUsedOneLeavesAfterStandingEmpty) {
  pass(10min);
  EXPECT_EQ(sidecar.state(), "Ready");
  report.core.rooms.resize(1);
  pass(5min);
  EXPECT_EQ(sidecar.state(), "Allocated");
  report.core.rooms.clear();
  pass(119s);
  EXPECT_EQ(sidecar.state(), "Allocated");
  pass(2s);
  EXPECT_EQ(sidecar.state(), "Shutdown");
}

TEST_F(Agones, TheRoomsCounterStaysTrueWithinItsCapacity) {
  for (const auto& [rooms, told] : {std::pair(1, 1), std::pair(5, 2), std::pair(0, 0)}) {
    report.core.rooms.resize(rooms);
    pass(1s);
    EXPECT_EQ(sidecar.rooms, told);
  }
  EXPECT_EQ(journal.warnings, 0);
}

TEST_F(Agones, AnAllocationKeepsItsPlaceUntilItsPlayersComeOrPlainlyWillNot) {
  pass(5s);
  ASSERT_TRUE(sidecar.allocate() && sidecar.allocate());
  report.core.rooms.resize(++report.core.counters.rooms_opened);
  for (int second = 0; second < 115; ++second, pass(1s)) ASSERT_FALSE(sidecar.allocate()) << second;
  pass(10s);
  EXPECT_EQ(sidecar.rooms, 1);
  ASSERT_TRUE(sidecar.allocate());
  report.core.rooms.clear();
  pass(10s);
  EXPECT_EQ(sidecar.rooms, 1);
}

TEST_F(Agones, AServerThatIsAllocatedAgainAtTheLastMomentWaitsForThosePlayers) {
  pass(2s);
  sidecar.allocate();
  pass(119750ms);
  ASSERT_EQ(sidecar.state(), "Allocated");
  sidecar.allocate();
  pass(119s);
  EXPECT_EQ(sidecar.state(), "Allocated");
  pass(2s);
  EXPECT_EQ(sidecar.state(), "Shutdown");
}

TEST_F(Agones, AFleetWithoutTheCounterIsReportedOnceAndStillServed) {
  sidecar.has_counter = false;
  report.core.rooms.resize(1);
  pass(20s);
  EXPECT_EQ(sidecar.state(), "Allocated");
  EXPECT_EQ(sidecar.health, 10);
  EXPECT_THAT(journal.lines, testing::ElementsAre(testing::HasSubstr("not found")));
}

}  // namespace
}  // namespace mazechase::test
