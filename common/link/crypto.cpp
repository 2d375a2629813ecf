#include "common/link/crypto.hpp"

#include <sodium.h>

#include <boost/endian/conversion.hpp>
#include <stdexcept>

namespace mazechase::wire {
namespace {

const unsigned char* bytes_of(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }

std::array<std::uint8_t, crypto_aead_chacha20poly1305_IETF_NPUBBYTES> nonce_bytes(std::uint64_t nonce) {
  std::array<std::uint8_t, crypto_aead_chacha20poly1305_IETF_NPUBBYTES> bytes{};
  boost::endian::store_little_u64(bytes.data(), nonce);
  return bytes;
}

void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium could not start");
}

}  // namespace

Entropy::Entropy(const Block& key) : key_(key) { start_sodium(); }

Entropy Entropy::from_system() {
  Entropy entropy({});
  randombytes_buf(entropy.key_.data(), entropy.key_.size());
  return entropy;
}

Entropy Entropy::from_seed(std::uint64_t seed) {
  Block key{};
  std::memcpy(key.data(), nonce_bytes(seed).data(), sizeof seed);
  return Entropy(key);
}

// The key is replaced with each draw, so what was drawn earlier cannot be worked out from it.
Entropy::Block Entropy::next() {
  std::array<Block, 2> stream{};
  randombytes_buf_deterministic(stream.data(), sizeof stream, key_.data());
  key_ = stream[0];
  return stream[1];
}

std::string random_word(Entropy& entropy, std::size_t length) {
  constexpr std::string_view kLetters = "abcdefghijkmnpqrstuvwxyz23456789";
  std::string word;
  while (word.size() < length) word += kLetters[entropy.draw<std::uint8_t>() % kLetters.size()];
  return word;
}

KeyPair make_key_pair(Entropy& entropy) {
  KeyPair pair;
  crypto_kx_seed_keypair(pair.public_key.data(), pair.secret_key.data(), entropy.draw<SecretKey>().data());
  return pair;
}

std::optional<SessionKeys> client_keys(const KeyPair& own, const PublicKey& server) {
  SessionKeys keys;
  const int failed = crypto_kx_client_session_keys(keys.receive.data(), keys.transmit.data(), own.public_key.data(),
                                                   own.secret_key.data(), server.data());
  return failed != 0 ? std::nullopt : std::optional(keys);
}

std::optional<SessionKeys> server_keys(const KeyPair& own, const PublicKey& client) {
  SessionKeys keys;
  const int failed = crypto_kx_server_session_keys(keys.receive.data(), keys.transmit.data(), own.public_key.data(),
                                                   own.secret_key.data(), client.data());
  return failed != 0 ? std::nullopt : std::optional(keys);
}

Identity::Identity(const IdentitySeed& seed) {
  start_sodium();
  crypto_sign_seed_keypair(key_.data(), signing_key_.data(), seed.data());
}

Signature Identity::sign(std::string_view message) const {
  Signature signature;
  crypto_sign_detached(signature.data(), nullptr, bytes_of(message), message.size(), signing_key_.data());
  return signature;
}

bool is_signed(std::string_view message, const Signature& signature, const IdentityKey& by) {
  return crypto_sign_verify_detached(signature.data(), bytes_of(message), message.size(), by.data()) == 0;
}

std::string fingerprint(const IdentityKey& key) {
  constexpr std::size_t kGroups = 6;
  std::string groups;
  for (std::size_t group = 0; group < kGroups; ++group)
    groups += (group == 0 ? "" : " ") + to_hex(as_text(key).substr(2 * group, 2));
  return groups;
}

void encrypt(const SessionKey& key, std::uint64_t nonce, std::string_view plain, char* sealed) {
  crypto_aead_chacha20poly1305_ietf_encrypt(reinterpret_cast<unsigned char*>(sealed), nullptr, bytes_of(plain),
                                            plain.size(), nullptr, 0, nullptr, nonce_bytes(nonce).data(), key.data());
}

bool decrypt(const SessionKey& key, std::uint64_t nonce, std::string_view sealed, char* plain) {
  return crypto_aead_chacha20poly1305_ietf_decrypt(reinterpret_cast<unsigned char*>(plain), nullptr, nullptr,
                                                   bytes_of(sealed), sealed.size(), nullptr, 0,
                                                   nonce_bytes(nonce).data(), key.data()) == 0;
}

Digest keyed_digest(const HashKey& key, std::string_view message) {
  Digest digest{};
  crypto_generichash(digest.data(), digest.size(), bytes_of(message), message.size(), key.data(), key.size());
  return digest;
}

std::uint64_t keyed_index(const HashKey& key, std::string_view message) {
  std::uint64_t index = 0;
  crypto_shorthash(reinterpret_cast<unsigned char*>(&index), bytes_of(message), message.size(), key.data());
  return index;
}

std::string sha256(std::string_view message) {
  std::array<std::uint8_t, crypto_hash_sha256_BYTES> digest{};
  crypto_hash_sha256(digest.data(), bytes_of(message), message.size());
  return to_hex(as_text(digest));
}

bool secrets_match(std::string_view a, std::string_view b) {
  return crypto_verify_16(keyed_digest({}, a).data(), keyed_digest({}, b).data()) == 0;
}

std::string password_digest(std::string_view password, const Salt& salt) {
  // About a millisecond: it runs for every request that shows a password, and must not cost the server its memory.
  constexpr int kPasses = 3;
  constexpr std::size_t kMemoryBytes = std::size_t{512} * 1024;
  start_sodium();
  Digest digest{};
  if (crypto_pwhash(digest.data(), digest.size(), std::string(password).c_str(), password.size(), salt.data(), kPasses,
                    kMemoryBytes, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::bad_alloc();
  }
  return to_hex(as_text(digest));
}

std::string to_hex(std::string_view bytes) {
  std::string hex(2 * bytes.size(), '\0');
  sodium_bin2hex(hex.data(), hex.size() + 1, bytes_of(bytes), bytes.size());
  return hex;
}

std::string from_hex(std::string_view hex) {
  std::string bytes(hex.size() / 2, '\0');
  const int failed = sodium_hex2bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), hex.data(),
                                    hex.size(), nullptr, nullptr, nullptr);
  return failed != 0 ? std::string() : bytes;
}

}  // namespace mazechase::wire
