// Written by `abelia-curvegen`; add or remove a curve file instead.

catalog! {
    bls12_381,
    bn254,
    bn256_dsd,
    bn462,
    freeman_k10,
    gmt8_544,
    scott_e160,
    scott_e160e,
    scott_e160s,
    scott_e192,
    scott_e192a,
    scott_e192bw,
    scott_e224,
    scott_e224a,
    secp160r1,
    secp192r1,
    secp256k1,
    secp256r1,
    tanaka_k8,
}
