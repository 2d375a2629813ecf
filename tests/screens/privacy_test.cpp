// Locks and removals, as players meet them.
#include "tests/screens/harness/desk.hpp"

namespace mazechase::test {
namespace {

class Doors : public Desk {
 protected:
  void follow(const std::string& link) { open(view::server_screen(client::destination_of(link))); }
};

TEST_F(Doors, ALinkThatLostItsSecretTakesTheWholeLinkAsThePassword) {
  const std::string secret = "k7m2p9w4x8c3v6n5";
  const std::string link = "http://example.org/play/" + wire::private_room_name(secret);
  follow(link);
  wait_for("Locked");
  type(link + '#' + secret);
  key(SDL_SCANCODE_RETURN);
  wait_for("Private room");
  EXPECT_THAT(shell.settings().recent_servers, testing::ElementsAre("http://example.org/play/"));
}

TEST_F(Doors, AnOpenRoomIsEnteredWithASecretOnlyOnPurpose) {
  const Peer& ben = network.join(player("Ben", "den"));
  follow("http://example.org/play/den#pizza");
  wait_for("That room is not private");
  EXPECT_EQ(ben->roster().players.size(), 1);
  choose("Join anyway");
  wait_for("Room den");
}

TEST_F(Doors, TheCrossAsksFirstAndARemovalCanBeUndone) {
  follow("server/main");
  Peer& ben = network.join(player("Ben"));
  wait_for("Ben");
  click(sprites(shapes::cross).at(0).centre);
  wait_for("Remove Ben?");
  key(SDL_SCANCODE_RETURN);
  wait(500ms);
  ASSERT_EQ(ben->status(), client::Status::in_room) << "Enter cancels";

  click(sprites(shapes::cross).at(0).centre);
  choose("Remove");
  choose("Removed: 1");
  EXPECT_EQ(ben->trouble().reason, wire::Reason::removed);
  choose("Let back in");
  wait_for("Room main");
  ben.start(ben->options());
  wait(1s);
  EXPECT_EQ(ben->status(), client::Status::in_room);
}

TEST_F(Doors, PlayNowLeadsARemovedPlayerElsewhere) {
  Peer& owner = network.join(player("Ben"));
  follow("server/main");
  owner.request(wire::RemovePlayer{desktop.peer->seat()});
  choose("Back");
  follow("server");
  choose("Play now");
  wait_for("Room room-2");
}

}  // namespace
}  // namespace mazechase::test
