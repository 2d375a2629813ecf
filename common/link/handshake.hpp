// The datagrams that travel in the clear.
#pragma once

#include <variant>

#include "common/link/refusal.hpp"
#include "common/link/seal.hpp"
#include "common/link/version.hpp"

namespace mazechase::wire {

// No answer is longer, so the server cannot be used to amplify traffic.
inline constexpr std::size_t kPaddedBytes = 256;

struct Hello {
  Versions versions;
  std::string cookie;
};

struct Retry {
  std::string cookie;
};

struct Proof {
  IdentityKey identity{};
  Signature signature{};  // of the transcript()
};

struct Accept {
  std::uint32_t version = kVersion;
  SessionId session{};
  PublicKey server_key{};
  ServerRun server_run{};
  Proof proof;
  std::uint32_t lanes = 0;
};

struct Search {};

struct Found {
  std::string name;
  std::uint32_t clients = 0;
  bool locked = false;
};

struct Handshake {
  PublicKey client_key{};
  std::variant<Hello, Retry, Accept, Refusal, Search, Found> kind;
};

// All that the two have settled. Signed, it shows that nobody in between swapped a key or lowered the version.
std::string transcript(const PublicKey& client_key, Versions offered, const Accept& accept);

bool is_handshake(std::string_view datagram);

// Pads what a client sends.
std::string encode(const Handshake& handshake);
std::optional<Handshake> decode_handshake(std::string_view datagram);

}  // namespace mazechase::wire
