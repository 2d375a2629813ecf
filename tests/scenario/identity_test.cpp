// A server proves its lasting key, and a client tells no secret to one that does not.
#include "common/link/handshake.hpp"
#include "tests/scenario/scenario.hpp"

namespace mazechase::test {
namespace {

const wire::IdentitySeed kSeed{{7}};
const wire::IdentityKey kKey = wire::Identity(kSeed).key();

client::ClientOptions expecting_the_key(client::ClientOptions options) {
  options.identity = kKey;
  return options;
}

TEST(Identity, TheFirstKeyIsRememberedAndTheSameKeyIsTrustedAgain) {
  VirtualNetwork network({.password = "key", .identity = kSeed});
  EXPECT_EQ(network.join(with_password(player("Ann"), "key"))->options().identity, kKey);
  EXPECT_EQ(network.join(expecting_the_key(with_password(player("Ben"), "key")))->status(), Status::in_room);
}

TEST(Identity, AnotherKeyIsNotToldThePassword) {
  VirtualNetwork network({.password = "key"});
  int sealed = 0;
  network.on_peer_send = [&](const Peer&, std::string_view bytes) { sealed += wire::is_handshake(bytes) ? 0 : 1; };
  const Peer& ann = network.join(expecting_the_key(with_password(player("Ann"), "key")));
  network.run_for(1s);
  EXPECT_EQ(sealed, 0);
  EXPECT_EQ(ann->stranger().value().identity, network.core().identity());
  EXPECT_THAT(ann->trouble().message.english(), HasSubstr("key has changed"));
}

TEST(Identity, WithNoPasswordAStrangerIsJoinedButGetsNeitherTheTokenNorTheTrust) {
  VirtualNetwork network;
  const Peer& ann = network.join(expecting_the_key(player("Ann")));
  ASSERT_EQ(ann->status(), Status::in_room);
  EXPECT_NE(network.room().seating()[ann.seat()].token, ann->options().join.resume_token);
  EXPECT_EQ(ann->options().identity, kKey);
}

TEST(Identity, ARestartedGameGetsItsSeatBackFromAStrangerToo) {
  VirtualNetwork network;
  Peer& ann = network.join(expecting_the_key(player("Ann")));
  ann.start(client::ClientOptions(ann->options()));
  network.run_for(1s);
  EXPECT_THAT(names(ann), ElementsAre("Ann"));
}

class Wiretap final : public wire::Uplink {
 public:
  void send(std::string_view datagram) override { last = datagram; }
  void renew() override {}

  std::string last;
};

TEST(Identity, AProofCountsOnlyForTheHandshakeThatItWasMadeFor) {
  const auto opens = [](const std::function<void(wire::Accept&, wire::PublicKey&, wire::Versions&)>& before,
                        const std::function<void(wire::Accept&)>& after) {
    Wiretap line;
    wire::Entropy entropy = wire::Entropy::from_seed(1);
    client::Connection connection(line, entropy, {});
    const wire::PublicKey client_key = wire::decode_handshake(line.last).value().client_key;
    wire::Accept accept{wire::kVersion, wire::SessionId{5}, wire::make_key_pair(entropy).public_key};
    wire::PublicKey signed_for = client_key;
    wire::Versions offered;
    before(accept, signed_for, offered);
    accept.proof = {kKey, wire::Identity(kSeed).sign(wire::transcript(signed_for, offered, accept))};
    after(accept);
    const std::string datagram = wire::encode(wire::Handshake{client_key, accept});
    EXPECT_LE(datagram.size(), wire::kPaddedBytes) << "no answer may be longer than a hello";
    return connection.receive(datagram, wire::Lane::first, {}).opened;
  };
  const auto as_is = [](auto&...) {};
  EXPECT_TRUE(opens(as_is, as_is));
  EXPECT_FALSE(opens(as_is, [](wire::Accept& accept) { accept.proof = {}; }));
  EXPECT_FALSE(opens(as_is, [](wire::Accept& accept) { accept.server_key.bytes[3] ^= 1; }));
  EXPECT_FALSE(opens(as_is, [](wire::Accept& accept) { accept.session = wire::SessionId{6}; }));
  EXPECT_FALSE(opens([](auto&, wire::PublicKey& key, auto&) { key.bytes[0] ^= 1; }, as_is));
  EXPECT_FALSE(opens([](auto&, auto&, wire::Versions& offered) { offered.oldest = 1; }, as_is));
  EXPECT_FALSE(opens([](wire::Accept& accept, auto&, auto&) { accept.version = 1; }, as_is));
}

}  // namespace
}  // namespace mazechase::test
