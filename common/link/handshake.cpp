#include "common/link/handshake.hpp"

#include <boost/endian/conversion.hpp>

#include <algorithm>

#include "common/link/codec.hpp"

namespace mazechase::wire {
namespace {

constexpr std::string_view kMagic = "MZCH";
constexpr std::size_t kMaxCookieBytes = 128;

template <class Number>
std::string little_endian(Number number) {
  boost::endian::native_to_little_inplace(number);
  return {reinterpret_cast<const char*>(&number), sizeof number};
}

std::optional<Proof> proof_in(const pb::Accept& accept) {
  const auto identity = from_text<IdentityKey>(accept.identity());
  const auto signature = from_text<Signature>(accept.proof());
  return identity && signature ? std::optional(Proof{*identity, *signature}) : std::nullopt;
}

}  // namespace

std::string transcript(const PublicKey& client_key, Versions offered, const Accept& accept) {
  std::string bytes = "mazechase accept";
  bytes.append(as_text(client_key)).append(as_text(accept.server_key));
  bytes += little_endian(offered.oldest) + little_endian(offered.newest) + little_endian(accept.version);
  return bytes + little_endian(accept.session) + little_endian(accept.server_run);
}

bool is_handshake(std::string_view datagram) { return datagram.starts_with(kMagic); }

std::string encode(const Handshake& handshake) {
  pb::Handshake message;
  message.set_client_key(std::string(as_text(handshake.client_key)));
  std::visit(Overloaded{
                 [&](const Hello& hello) {
                   message.mutable_hello()->set_oldest_version(hello.versions.oldest);
                   message.mutable_hello()->set_newest_version(hello.versions.newest);
                   message.mutable_hello()->set_cookie(hello.cookie);
                 },
                 [&](const Retry& retry) { message.mutable_retry()->set_cookie(retry.cookie); },
                 [&](const Accept& accept) {
                   message.mutable_accept()->set_version(accept.version);
                   message.mutable_accept()->set_session(static_cast<std::uint32_t>(accept.session));
                   message.mutable_accept()->set_server_key(std::string(as_text(accept.server_key)));
                   message.mutable_accept()->set_server_run(static_cast<std::uint64_t>(accept.server_run));
                   message.mutable_accept()->set_identity(std::string(as_text(accept.proof.identity)));
                   message.mutable_accept()->set_proof(std::string(as_text(accept.proof.signature)));
                   message.mutable_accept()->set_lanes(accept.lanes);
                 },
                 [&](const Refusal& refusal) { write(refusal, *message.mutable_refusal()); },
                 [&](const Search&) { message.mutable_search(); },
                 [&](const Found& found) {
                   message.mutable_found()->set_name(found.name);
                   message.mutable_found()->set_clients(found.clients);
                   message.mutable_found()->set_locked(found.locked);
                 },
             },
             handshake.kind);
  if (message.has_hello() || message.has_search()) {
    message.set_padding(std::string(kPaddedBytes - std::min(message.ByteSizeLong(), kPaddedBytes), '\0'));
  }
  return std::string(kMagic) + message.SerializeAsString();
}

std::optional<Handshake> decode_handshake(std::string_view datagram) {
  pb::Handshake message;
  if (!is_handshake(datagram) || datagram.size() > kMaxDatagramBytes) return std::nullopt;
  if (!parse(message, datagram.substr(kMagic.size()))) return std::nullopt;
  const auto key = from_text<PublicKey>(message.client_key());
  if (!key || ((message.has_hello() || message.has_search()) && datagram.size() < kPaddedBytes)) return std::nullopt;

  switch (message.kind_case()) {
    case pb::Handshake::kHello: {
      const pb::Hello& hello = message.hello();
      return Handshake{*key, Hello{{hello.oldest_version(), hello.newest_version()}, hello.cookie()}};
    }
    case pb::Handshake::kRetry:
      if (message.retry().cookie().size() > kMaxCookieBytes) break;
      return Handshake{*key, Retry{message.retry().cookie()}};
    case pb::Handshake::kAccept: {
      const pb::Accept& accept = message.accept();
      const auto server_key = from_text<PublicKey>(accept.server_key());
      const auto proof = proof_in(accept);
      if (!server_key || !proof) break;
      return Handshake{*key, Accept{accept.version(), SessionId{accept.session()}, *server_key,
                                    ServerRun{accept.server_run()}, *proof, accept.lanes()}};
    }
    case pb::Handshake::kRefusal: return Handshake{*key, read(message.refusal())};
    case pb::Handshake::kSearch: return Handshake{*key, Search{}};
    case pb::Handshake::kFound: {
      const pb::Found& found = message.found();
      return Handshake{*key, Found{text::clean_name(found.name()), found.clients(), found.locked()}};
    }
    case pb::Handshake::KIND_NOT_SET: break;
  }
  return std::nullopt;
}

}  // namespace mazechase::wire
