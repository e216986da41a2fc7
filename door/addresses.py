"""What counts as one address, for every limit."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

Address = IPv4Address | IPv6Address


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
