"""What counts as one address, for every limit and ban."""

from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

Address = IPv4Address | IPv6Address
Network = IPv4Network | IPv6Network

EVERY_ADDRESS = ("", "0.0.0.0", "::")  # as the setting `host` may say it

# Private, carrier-grade, loopback, link-local and the like.
_NOT_PUBLIC = (
    *("0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16"),
    *("172.16.0.0/12", "192.0.0.0/24", "192.168.0.0/16", "198.18.0.0/15", "224.0.0.0/3"),
)
_PUBLIC_IPV6, _NAT64 = "2000::/3", "64:ff9b::/96"


def address_of(peer: str) -> Address:
    address = ip_address(peer.partition("%")[0])
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def address_block(peer: Address | str) -> str:
    """In IPv6 a subscriber has a whole /64, and by 6to4 an IPv4 address has many of those."""
    try:
        address = address_of(str(peer))
    except ValueError:
        return str(peer)  # a local caller has no address
    if isinstance(address, IPv4Address):
        return str(address)
    return str(address.sixtofour or ip_network((address, 64), strict=False))


def public_block(peer: str) -> str | None:
    """As `address_block`, if it is one subscriber's on the internet."""
    if not (forms := forms_of(peer)):
        return None
    address = forms[-1]
    if isinstance(address, IPv6Address):
        if address.teredo:  # whose prefix is its server's
            return public_block(str(address.teredo[1]))
        if address in ip_network(_NAT64):
            return public_block(str(IPv4Address(address.packed[-4:])))
        return address_block(address) if address in ip_network(_PUBLIC_IPV6) else None
    return None if any(address in ip_network(each) for each in _NOT_PUBLIC) else str(address)


def forms_of(peer: str) -> list[Address]:
    """The address, and any IPv4 one that it stands for. A local caller has none."""
    try:
        address = address_of(peer)
    except ValueError:
        return []
    if isinstance(address, IPv6Address) and address.sixtofour:
        return [address, address.sixtofour]
    return [address]


def network_of(text: str) -> Network:
    """A network, or an address with all that counts as the same one. Raises ValueError."""
    network = ip_network(text, strict=False)
    if isinstance(network, IPv6Network) and (mapped := network[0].ipv4_mapped):
        return IPv4Network((mapped, network.prefixlen - 96))
    block = ip_network(address_block(network[0]))
    return block if is_within(str(network[-1]), block) else network


def is_within(peer: str, network: Network) -> bool:
    return any(address in network for address in forms_of(peer))


def shown(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def reached_at(host: str) -> str:
    """Where this machine finds a server that listens on `host`."""
    return "127.0.0.1" if host in EVERY_ADDRESS else host
