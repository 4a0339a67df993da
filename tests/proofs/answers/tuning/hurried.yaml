- part: hw5 1a
  style: hurried, all inline, stars and slashes, bare operators
  answer: |
    corr is cov over the two stds so $Cov(Y_x,Y_z) = \rho * \sqrt{s} * \sqrt{s} = \rho*s$. then just plug into the gaussian conditioning formula from lecture (both means are 0)

    mean: $E[Y_x | Y_z = y] = Cov(Y_x,Y_z)/Var(Y_z) * y = \rho*s/s * y = \rho*y$

    var: $Var(Y_x | Y_z = y) = s - (\rho*s)^2/s = s - \rho^2*s = s(1-\rho^2)$

    so its $N(\rho y, s(1-\rho^2))$. if $\rho=1$ the var is 0 and we predict exactly y, no uncertainty. if $\rho$ -> 0 we get $N(0,s)$ which is just the prior, so seeing y told us nothing
  right: |-
    s - (\rho*s)^2/s
  wrong: |-
    s - (\rho*s)/s
- part: hw5 1a
  style: Unicode with no LaTeX, independent residual trick
  answer: |
    Cov(Yx, Yz) = ρ·√s·√s = ρs. Trick: let e = Yx − ρYz, the leftover part. Its gaussian with mean 0 and

    Cov(e, Yz) = Cov(Yx, Yz) − ρ·Var(Yz) = ρs − ρs = 0

    e and Yz are jointly gaussian so uncorrelated ⇒ independent. Also

    Var(e) = s − 2ρ·ρs + ρ²s = s(1 − ρ²)

    Now Yx = ρYz + e and conditioning on Yz doesnt do anything to e, so

    Yx | Yz = y ~ N(ρy, s(1 − ρ²))

    ρ = 1: Yx = y for sure, just copy the label.
    ρ → 0: goes to N(0, s), back to the prior, the observation is useless.
  right: |-
    s − 2ρ·ρs + ρ²s
  wrong: |-
    s − 2ρ·ρs − ρ²s
- part: hw5 1a
  style: densities and completing the square, chain broken over displays, own letters
  answer: |
    I'll write a for the value of $Y_x$ and r for rho bc its shorter. Cov matrix is $\begin{pmatrix} s & rs \\ rs & s \end{pmatrix}$, det $= s^2(1-r^2)$. For $|r|<1$, dropping anything without an a in it,

    $$p(a|y) \propto p(a,y) \propto exp(-(a^2 - 2ray + y^2)/(2s(1-r^2)))$$

    complete the square on top

    $$a^2 - 2ray + y^2$$
    $$= a^2 - 2ray + r^2y^2 + y^2 - r^2y^2$$
    $$= (a - ry)^2 + (1-r^2)y^2$$

    last bit has no a so it goes in the constant

    $$p(a|y) \propto exp(-(a-ry)^2/(2s(1-r^2)))$$

    thats a gaussian, $N(\rho y, (1-\rho^2)s)$. At rho = 1 (take the limit) it collapses to a spike at y so the prediction is y and we're certain. As rho goes to 0 the mean goes to 0 and the variance to s, ie same as having no data.
  right: |-
    = (a - ry)^2 + (1-r^2)y^2
  wrong: |-
    = (a + ry)^2 + (1-r^2)y^2
- part: hw5 1a
  style: bullet notes, block-matrix formula, Unicode inside dollars
  answer: |
    - joint is $N(0, Σ)$ w/ $Σ_{11} = Σ_{22} = s$ and $Σ_{12} = Σ_{21} = ρs$ (since $ρ = Σ_{12}/s$). 1 is x, 2 is z
    - conditional of a gaussian is gaussian, with
    - $μ = 0 + Σ_{12} Σ_{22}^{-1} (y - 0) = ρs * (1/s) * y = ρy$
    - $σ^2 = Σ_{11} - Σ_{12} Σ_{22}^{-1} Σ_{21} = s - ρ^2 s^2/s = (1-ρ^2)s$

    => $Y_x | y \sim N(ρy, (1-ρ^2)s)$

    ρ=1 gives N(y,0), one label totally pins down the other. ρ→0 gives N(0,s), they're independent so you guess 0 with the full prior variance whatever y was
  right: |-
    ρs * (1/s) * y
  wrong: |-
    ρs * s * y

- part: hw5 1c
  style: direct, inline, names the common value
  answer: |
    first, putting z = -x in the assumption gives $k(-x,-x) = k(x,x)$. and $k(x,-x) = k(-x,x)$ by symmetry. so

    $Var(Y_x) = k_s(x,x) = k(x,x) + k(-x,x)$, call this v

    $Var(Y_{-x}) = k_s(-x,-x) = k(-x,-x) + k(x,-x) = v$

    $Cov(Y_x,Y_{-x}) = k_s(x,-x) = k(x,-x) + k(-x,-x) = v$

    all three are the same lol so $Corr = v/\sqrt{v*v} = 1$ (v>0 or else corr isnt defined).

    by 1a, corr 1 with equal variances means $Y_{-x} = Y_x$, so whatever the data is $m(-x) = m(x)$. the mean is an even function, mirrored around 0
  right: |-
    k_s(x,-x) = k(x,-x) + k(-x,-x)
  wrong: |-
    k_s(x,-x) = k(x,-x) + k(-x,x)
- part: hw5 1c
  style: one long chain over several displays, lower-case operators
  answer: |
    $$corr(Y_x, Y_{-x}) = cov(Y_x, Y_{-x}) / \sqrt{var(Y_x) * var(Y_{-x})}$$

    $$= k_s(x,-x) / \sqrt{k_s(x,x) * k_s(-x,-x)}$$

    $$= (k(x,-x) + k(-x,-x)) / \sqrt{(k(x,x) + k(-x,x)) * (k(-x,-x) + k(x,-x))}$$

    we're allowed to move a minus to the other argument so k(-x,-x) = k(x,x) and k(-x,x) = k(x,-x)

    $$= (k(x,x) + k(x,-x)) / \sqrt{(k(x,x) + k(x,-x))^2}$$

    $$= 1$$

    (thing being squared is a variance so its positive, no abs needed.) So seeing a label at x is the same as seeing it at -x too, and the predictive mean comes out symmetric about the y axis, m(x) = m(-x).
  right: |-
    \sqrt{(k(x,x) + k(x,-x))^2}
  wrong: |-
    \sqrt{(k(x,x) + k(x,-x))}
- part: hw5 1c
  style: Unicode plain text, variance of the difference is zero
  answer: |
    Let a = k(x,x) = k(−x,−x) (assumption with z = −x) and b = k(x,−x) = k(−x,x) (symmetry). Plugging in, ks(x,x), ks(−x,−x) and ks(x,−x) are each a + b. Look at the difference d = Y(x) − Y(−x):

    Var(d) = ks(x,x) + ks(−x,−x) − 2·ks(x,−x)
    = (a+b) + (a+b) − 2(a+b)
    = 0

    and E d = 0, so d = 0 w.p. 1, they're literally the same random variable. ∴ Corr(Y(x), Y(−x)) = Var(Y(x))/Var(Y(x)) = 1.

    Then m(x) = E[Y(x) | data] = E[Y(−x) | data] = m(−x) so m is even.
  right: |-
    − 2·ks(x,−x)
  wrong: |-
    − ks(x,−x)
- part: hw5 1c
  style: shows the kernel ignores signs, mean as a rangeless sum
  answer: |
    Key thing is $k_s$ doesn't care about the sign of either input. First slot: $k_s(-x,z) = k(-x,z) + k(x,z) = k_s(x,z)$. Second slot is the same since $k_s$ is a kernel so it's symmetric.

    So $k_s(x,-x) = k_s(-x,-x) = k_s(x,x)$ and

    Corr$(Y_x,Y_{-x})$ = $k_s(x,-x)/(\sqrt{k_s(x,x)} \sqrt{k_s(-x,-x)})$ = $k_s(x,x)/k_s(x,x)$ = 1 ✓

    For the mean, $m(x) = \sum α_i * k_s(x,x_i)$ where the α's only depend on the training data. So $m(-x) = \sum α_i * k_s(-x,x_i) = \sum α_i * k_s(x,x_i) = m(x)$, left half of the plot is a reflection of the right half.
  right: |-
    k_s(-x,z) = k(-x,z) + k(x,z)
  wrong: |-
    k_s(-x,z) = k(-x,z) + k(x,-z)

- part: hw5 2a
  style: quick derivative, inline, rangeless sums
  answer: |
    the two sums dont share a variable so do each side by itself. $f(T) = \sum w_i*(y_i - T)^2$

    $f'(T) = -2*\sum w_i*(y_i - T) = 0$ → $\sum w_i*y_i = T*\sum w_i$ → $T = \sum w_i y_i / \sum w_i$

    $f''(T) = 2*\sum w_i > 0$ everywhere bc weights are positive, so its convex and this is the global min.

    so $T_L = \sum_L w_i y_i / \sum_L w_i$ and $T_R = \sum_R w_i y_i / \sum_R w_i$, just the weighted avg of each side
  right: |-
    f'(T) = -2*\sum w_i*(y_i - T)
  wrong: |-
    f'(T) = -2*\sum w_i*(y_i + T)
- part: hw5 2a
  style: add and subtract the mean, broken displays, lower-case t
  answer: |
    Guess: weighted mean. Take one side, let $m = (\sum w_i y_i)/(\sum w_i)$ and let t be any other value.

    $$\sum w_i (y_i - t)^2 = \sum w_i ((y_i - m) + (m - t))^2$$

    $$= \sum w_i (y_i - m)^2 + 2(m-t) \sum w_i (y_i - m) + (m-t)^2 \sum w_i$$

    middle term dies because $\sum w_i (y_i - m) = \sum w_i y_i - m \sum w_i = 0$

    $$= \sum w_i (y_i - m)^2 + (m-t)^2 \sum w_i$$

    $$\geq \sum w_i (y_i - m)^2$$

    since w's > 0, with equality only if t = m. Same thing works on both sides and they don't interact, so $T_L$ = m computed over L and $T_R$ = m computed over R.
  right: |-
    + 2(m-t) \sum w_i (y_i - m) + (m-t)^2 \sum w_i
  wrong: |-
    + 2(m-t) \sum w_i (y_i - m) + (m-t) \sum w_i
- part: hw5 2a
  style: Unicode, parabola vertex, indices dropped
  answer: |
    Left loss only has T_L in it and right only has T_R so minimize separately. Multiply out one side:

    Σ w(y − T)² = (Σw)·T² − 2(Σwy)·T + Σwy²

    This is just a parabola aT² + bT + c with a = Σw, b = −2Σwy. a > 0 so it opens upward and the lowest point is the vertex

    T = −b/(2a) = 2Σwy / (2Σw) = Σwy / Σw

    So T_L = Σwy / Σw summing over the points in L, and T_R is the same summing over R.
  right: |-
    T = −b/(2a)
  wrong: |-
    T = −b/a
- part: hw5 2a
  style: both sides at once, gradient and Hessian, reuses L for the loss
  answer: |
    Call the loss L. Partials:

    $dL/dT_L = \sum_{i \in L} 2 w_i (T_L - y_i)$

    $dL/dT_R = \sum_{i \in R} 2 w_i (T_R - y_i)$

    set the first to 0 and cancel the 2, $T_L * \sum_{i \in L} w_i = \sum_{i \in L} w_i y_i$, so

    $$T_L = \sum_{i \in L} w_i y_i / \sum_{i \in L} w_i$$
    and likewise
    $$T_R = \sum_{i \in R} w_i y_i / \sum_{i \in R} w_i$$

    Need to check its actually a min. Mixed partials are 0 so the hessian is diag($2\sum_L w_i$, $2\sum_R w_i$), both entries positive → pos def everywhere → strictly convex, so the one critical point is the global min. done
  right: |-
    T_R = \sum_{i \in R} w_i y_i / \sum_{i \in R} w_i
  wrong: |-
    T_R = \sum_{i \in R} w_i y_i / \sum_{i \in L} w_i

- part: hw5 2c
  style: two-line inline expansion with stars
  answer: |
    from 2a $T = P/W$. expand: loss $= \sum w_i*(y_i - T)^2 = \sum w_i*y_i^2 - 2*T*\sum w_i*y_i + T^2*\sum w_i = Q - 2*T*P + T^2*W$

    plug in T, $= Q - 2*P^2/W + P^2/W = Q - P^2/W$. (W>0 since no side is empty)
  right: |-
    Q - 2*T*P + T^2*W
  wrong: |-
    Q - T*P + T^2*W
- part: hw5 2c
  style: substitutes first, one display per step
  answer: |
    best value is the weighted mean which is just P/W so stick that in

    $$loss = \sum w_i (y_i - P/W)^2$$
    $$= \sum w_i (y_i^2 - 2 y_i P/W + P^2/W^2)$$
    P and W are constants, pull them out
    $$= \sum w_i y_i^2 - (2P/W) \sum w_i y_i + (P^2/W^2) \sum w_i$$
    $$= Q - (2P/W)*P + (P^2/W^2)*W$$
    $$= Q - P^2/W$$

    and for the whole cut you add the two, $Q_L - P_L^2/W_L + Q_R - P_R^2/W_R$
  right: |-
    2 y_i P/W + P^2/W^2)
  wrong: |-
    2 y_i P/W + P^2/W)
- part: hw5 2c
  style: Unicode, weighted variance shortcut
  answer: |
    Think of wᵢ/W as probabilities (positive, add to 1). Then E[y] = P/W and E[y²] = Q/W. The best T from 2a is exactly E[y], so the loss is W times a variance:

    Σ wᵢ(yᵢ − T)² = W × Σ (wᵢ/W)(yᵢ − E[y])² = W × Var(y)

    = W × (E[y²] − E[y]²)

    = W × (Q/W − (P/W)²)

    = Q − P²/W
  right: |-
    W × (Q/W − (P/W)²)
  wrong: |-
    W × (Q/W + (P/W)²)
- part: hw5 2c
  style: residuals sum to zero, lower-case letters, casual
  answer: |
    you dont have to expand the whole square. at the best t (= P/W) we know from 2a that $\sum w_i(y_i - t) = P - tW = 0$. so split off one factor:

    $l = \sum w_i (y_i - t)(y_i - t) = \sum w_i y_i (y_i - t) - t \sum w_i (y_i - t)$

    2nd sum is the zero thing, leaving

    $l = \sum w_i y_i^2 - t \sum w_i y_i = Q - t·P$

    ie **loss = Q - P^2/W**, dividing is fine as the side has at least one point
  right: |-
    = Q - t·P
  wrong: |-
    = Q - t·W

- part: hw1 1d
  style: by rows, inline, stars, short
  answer: |
    scheme: reweight the rows to $p'_i = p_i*c(y_i)/W$ where $W = \sum p_i*c(y_i)$, draw a big sample from that like in 1c, call `learn` on it and return what it gives.

    why it works: for any h, $err_{D'}(h) = \sum p'_i * 1(h(x_i) \neq y_i) = (1/W) * \sum p_i*c(y_i)*1(h(x_i) \neq y_i) = \rho(h)/W$. W is positive and doesnt depend on h so both have the same argmin. the box minimizes error on the sample, which is the D' error once the sample is big enough, so it minimizes $\rho$ too
  right: |-
    (1/W) * \sum p_i*c(y_i)*1(h(x_i) \neq y_i)
  wrong: |-
    (1/W) * \sum p_i*1(h(x_i) \neq y_i)
- part: hw1 1d
  style: numbered steps, broken displays starting from rho
  answer: |
    1. make $D'(x,y) = c(y)D(x,y)/W$, with $W = E_D[c(y)]$ so it sums to 1
    2. sample lots of points from D'
    3. g = learn(X, y)

    Proof:

    $$\rho(h) = E_D[c(y) 1(h(x) ≠ y)]$$
    $$= \sum D(x,y) c(y) 1(h(x) ≠ y)$$
    $$= \sum W D'(x,y) 1(h(x) ≠ y)$$
    $$= W * err_{D'}(h)$$

    Assuming the sample is large enough to stand in for D', the black box gives $err_{D'}(g) ≤ err_{D'}(h)$ for all h. Multiply both sides by W > 0 and you get $\rho(g) ≤ \rho(h)$ for all h, which is what we wanted.
  right: |-
    = \sum W D'(x,y) 1(h(x) ≠ y)
  wrong: |-
    = \sum (1/W) D'(x,y) 1(h(x) ≠ y)
- part: hw1 1d
  style: Unicode, rejection sampling, contradiction
  answer: |
    Draw rows from D, keep every y=1 row and keep y=0 rows only with prob 0.1. Do this a ton of times and feed the kept ones to learn, call the output h₀.

    A draw is row i and gets kept with prob pᵢ·c(yᵢ), so the kept rows follow p′ᵢ = pᵢ·c(yᵢ)/W with W = Σ pᵢ·c(yᵢ), thats D′. Summing only over the rows h gets wrong,

    err(h) = Σ p′ᵢ = Σ pᵢ·c(yᵢ)/W = ρ(h)/W

    (err = plain error on D′, which the sample error converges to, so I treat them as the same).

    Suppose some h₁ had ρ(h₁) < ρ(h₀). Then err(h₁) − err(h₀) = (ρ(h₁) − ρ(h₀))/W < 0 as W > 0. But learn returns the one with least err, contradiction. So h₀ minimizes ρ ∎
  right: |-
    (ρ(h₁) − ρ(h₀))/W
  wrong: |-
    (ρ(h₀) − ρ(h₁))/W
- part: hw1 1d
  style: chatty, splits into false negatives and false positives
  answer: |
    The box doesn't know about costs so we bake them into the data. Scale the probability of each negative row by 0.1, leave positives alone, and renormalize by $W = P(y=1) + 0.1*P(y=0)$. That's D'. Sample a big dataset from it and run learn on that.

    Let $fn = P(h(x)=0, y=1)$ and $fp = P(h(x)=1, y=0)$ under the original D. Those are the only 2 ways to be wrong so $\rho(h) = fn + 0.1*fp$. Under D' the positive rows got multiplied by 1/W and the negative ones by 0.1/W, so

    $err_{D'}(h) = fn/W + 0.1*fp/W$

    $= \rho(h)/W$

    So $argmin_h err_{D'}(h) = argmin_h \rho(h)/W = argmin_h \rho(h)$, dividing by a positive constant doesn't change who wins. The left side is what learn gives us (up to sampling noise, which goes away as n → ∞).
  right: |-
    fn/W + 0.1*fp/W
  wrong: |-
    0.1*fn/W + fp/W

- part: hw1 3
  style: add and subtract, inline, bare E and Var
  answer: |
    best guess is $m = E[Y|x]$. take any other g,

    $E[(Y-g)^2|x] = E[(Y-m+m-g)^2|x] = E[(Y-m)^2|x] + 2*(m-g)*E[Y-m|x] + (m-g)^2$

    and $E[Y-m|x] = m - m = 0$ so this is $Var(Y|x) + (m-g)^2$. first part has nothing to do with g, second is >= 0 and only 0 when g = m. so nothing beats the conditional mean
  right: |-
    2*(m-g)*E[Y-m|x] + (m-g)^2
  wrong: |-
    2*(m-g)*E[Y-m|x] - (m-g)^2
- part: hw1 3
  style: calculus on rangeless sums, broken displays
  answer: |
    Fix x, then g is just a number and the loss is

    $$l(g) = \sum p(y|x) (y-g)^2$$

    $$dl/dg = \sum p(y|x) * 2(g-y)$$

    $$= 2g \sum p(y|x) - 2 \sum y p(y|x)$$

    $$= 2g - 2E[Y|x]$$

    since the probs sum to 1. This is 0 at $g = E[Y|x]$. Second derivative is 2 > 0 for every g so it's the global min, not a max or whatever. The overall loss is just these averaged with weights p(x) ≥ 0, so doing the best at each x is also best overall. Answer: g(x) = E[Y|x].
  right: |-
    - 2 \sum y p(y|x)
  wrong: |-
    - 2 \sum y p(x,y)
- part: hw1 3
  style: Unicode plain text, completes the square
  answer: |
    Everything here is given x so I'm gonna stop writing it. Let μ = E[Y].

    E[(Y − g)²] = E[Y²] − 2gμ + g²
    = E[Y²] − μ² + (g² − 2gμ + μ²)
    = Var(Y) + (g − μ)²

    Squares are ≥ 0 so the loss is always ≥ Var(Y), and you hit that iff g = μ. Putting the x back, best guess is g(x) = E[Y | x] and its loss is Var(Y | x).
  right: |-
    E[Y²] − 2gμ + g²
  wrong: |-
    E[Y]² − 2gμ + g²
- part: hw1 3
  style: difference of two losses over the joint, difference of squares
  answer: |
    Claim its $f(x) = \sum_y y*p(y|x)$, aka E[Y|x]. Let g be any other guesser and subtract the losses (writing f, g for f(x), g(x)):

    $loss(g) - loss(f) = \sum_{x,y} p(x,y) * ((y-g)^2 - (y-f)^2)$

    difference of squares, and p(x,y) = p(x)p(y|x)

    $= \sum_x p(x) \sum_y p(y|x) * (f-g)(2y - f - g)$

    the inner sum just turns y into f

    $= \sum_x p(x) * (f-g)(2f - f - g)$

    $= \sum_x p(x) * (f-g)^2 ≥ 0$

    so g can never have less loss than f.
  right: |-
    (f-g)(2y - f - g)
  wrong: |-
    (f-g)(2y - f + g)
