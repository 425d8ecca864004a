"""Getting to Redis: its library, TLS, and the words for each failure."""

from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from unittest.mock import patch

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
import pytest
import redis

from script import servers

from .conftest import PASSWORD, eventually


@pytest.fixture
def secure_redis(socket_enabled, tmp_path):
    """Run a Redis with a certificate of its own making, and give its URL and that file."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=redis")
    hosts = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1))
        .add_extension(hosts, critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, file = serialization.Encoding.PEM, tmp_path / "redis.pem"
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(certificate.public_bytes(pem) + secret)
    server = servers.redis(tmp_path)
    server.command += ["--port", "0", "--tls-port", str(server.port), "--tls-auth-clients", "no"]
    server.command += ["--tls-cert-file", str(file), "--tls-key-file", str(file)]
    with server:
        yield f"rediss://127.0.0.1:{server.port}/0", file


async def objection(mirrored, url):
    form = await mirrored.options("redis", {"redis_url": url})
    return form["description_placeholders"]["cause"] if form.get("errors") else None


async def test_the_urls_tls_settings_are_honoured(mirrored, secure_redis):
    url, file = secure_redis
    assert "isn't trusted" in await objection(mirrored, url)
    assert "is missing" in await objection(mirrored, f"{url}?ssl_ca_certs={file}.gone")
    assert await objection(mirrored, f"{url}?ssl_ca_certs={file}") is None
    assert await objection(mirrored, f"{url}?ssl_cert_reqs=none") is None


async def test_failures_are_in_plain_words(mirrored):
    closed = f"redis://:o@127.0.0.1:{servers.free_port()}"
    for url, words in {
        closed: "Nothing accepts a connection at that address and port.",
        mirrored.url.replace(PASSWORD, "o"): "It doesn't accept the user name or password.",
        mirrored.url.replace(f":{PASSWORD}@", ""): "It doesn't accept the user name or password.",
        f"{mirrored.url}99": "It has no such database.",
    }.items():
        assert words in await objection(mirrored, url)
    form = await mirrored.options("redis", {"redis_url": f"{mirrored.url}?colour=red"})
    assert form["errors"] == {"redis_url": "not_a_redis_url"}

    await mirrored.redis.config_set("maxmemory", 1)
    mirrored.hass.states.async_set("binary_sensor.study", "on")
    issue = await eventually(lambda: mirrored.issue("redis_down"))
    assert issue.translation_placeholders["cause"] == "Its disk or memory is full."


async def test_a_failed_install_is_tried_again(mirrored):
    with (
        patch("custom_components.jeeves.mirror.writer.LIBRARY", "redis>=1"),  # new to core's cache
        patch("homeassistant.util.package.is_installed", return_value=False),
        patch("homeassistant.util.package.install_package", return_value=False) as install,
    ):
        assert "could not be installed" in await objection(mirrored, mirrored.url)
        install.return_value = True
        assert await objection(mirrored, mirrored.url) is None


async def test_a_version_that_another_integration_loaded_is_named(mirrored):
    with patch.object(redis, "__version__", "5.2.1"):
        assert "Restart Home Assistant" in await objection(mirrored, mirrored.url)
