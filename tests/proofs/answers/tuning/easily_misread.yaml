- part: hw5 1a
  style: rescales to unit variance, then scales back
  answer: |
    Measure the labels in units of $\sqrt{s}$ for now, so that $s = 1$. Then $\mathrm{Cov}(Y_x, Y_z) = \rho$ and the joint density is
    $$p(u, y) \propto \exp\left(-\frac{u^2 - 2\rho u y + y^2}{2(1-\rho^2)}\right),$$
    where $u$ is the value of $Y_x$. Complete the square: $u^2 - 2\rho u y + y^2 = (u - \rho y)^2 + (1-\rho^2)y^2$. The last term has no $u$, so it goes in the normaliser, and
    $$Y_x \mid Y_z = y \sim N(\rho y,\ 1 - \rho^2).$$

    Back in the original units, the observation was really $y/\sqrt{s}$, and the mean and standard deviation get multiplied by $\sqrt{s}$. So the mean is $\sqrt{s}\,\rho\,(y/\sqrt{s}) = \rho y$ and the answer is $N(\rho y,\ s(1-\rho^2))$.

    At $\rho = 1$ (as a limit, since there is no density there) the variance is 0 and we predict $y$ with certainty. As $\rho \to 0$ we get the prior $N(0, s)$, so the observation is useless.
  right: |-
    (u - \rho y)^2 + (1-\rho^2)y^2
  wrong: |-
    (u - \rho y)^2 + (1+\rho^2)y^2

- part: hw5 1a
  style: solves for an unknown coefficient that makes the residual independent
  answer: |
    Write $Y_x = aY_z + \varepsilon$, and pick $a$ so that the leftover is uncorrelated with $Y_z$:

    $$\mathrm{Cov}(Y_x - aY_z, Y_z) = 0$$
    $$\rho s - as = 0$$
    $$a = \rho$$

    $\varepsilon$ and $Y_z$ are jointly Gaussian, so uncorrelated means independent. $\varepsilon$ has mean 0, and its variance $v$ has to make the variances add up:

    $$s = \rho^2 s + v$$
    $$v = s(1 - \rho^2)$$

    Observing $Y_z = y$ doesn't change $\varepsilon$, so now $Y_x = \rho y + \varepsilon \sim N(\rho y, s(1-\rho^2))$.

    * $\rho = 1$: $\varepsilon = 0$ and $Y_x = y$. One label gives away the other.
    * $\rho \to 0$: $Y_x = \varepsilon \sim N(0, s)$. We learn nothing and predict the prior mean.
  right: |-
    s = \rho^2 s + v
  wrong: |-
    s = \rho s + v

- part: hw5 1a
  style: quotes the lecture's GP formulas, where y and K mean other things
  answer: |
    From lecture, GP regression has
    $$\mu_* = K_*^\top (K + \sigma^2 I)^{-1} \mathbf{y}, \qquad \Sigma_* = K_{**} - K_*^\top (K + \sigma^2 I)^{-1} K_*,$$
    which is just conditioning the joint Gaussian. We see $Y_z$ itself, so $\sigma^2 = 0$. With one training point and one test point all the matrices are numbers: $K = K_{**} = s$, and $K_* = \rho\sqrt{s}\sqrt{s} = \rho s$.

    mean $= \rho s \cdot s^{-1} \cdot y = \rho y$

    var $= s - (\rho s)^2/s = s(1-\rho^2)$

    So $Y_x \mid y \sim N(\rho y, s(1-\rho^2))$.

    Perfect correlation: mean $= y$, var $= 0$, we just copy the label and are sure about it. Vanishing correlation: mean $= 0$, var $= s$ in the limit, the same as if we had no data.
  right: |-
    s - (\rho s)^2/s
  wrong: |-
    s - \rho s^2/s

- part: hw5 1a
  style: conditions the other way round and swaps at the end; table
  answer: |
    The covariance matrix $\begin{pmatrix} s & \rho s \\ \rho s & s \end{pmatrix}$ is the same whichever label comes first, so it doesn't matter which I condition on. My notes have the formula for the second given the first, so say we saw $Y_x = y$:

    $$\mathrm{E}[Y_z \mid Y_x = y] = \mu_2 + \Sigma_{21}\Sigma_{11}^{-1}(y - \mu_1) = 0 + \frac{\rho s}{s}(y - 0) = \rho y$$
    $$\mathrm{Var}(Y_z \mid Y_x = y) = \Sigma_{22} - \Sigma_{21}\Sigma_{11}^{-1}\Sigma_{12} = s - \rho^2 s$$

    and the conditional is Gaussian. Swapping the names back, $Y_x \mid Y_z = y \sim N(\rho y, (1-\rho^2)s)$.

    | $\rho$ | mean | variance | prediction |
    |---|---|---|---|
    | $1$ | $y$ | $0$ | the labels are equal, no uncertainty left |
    | $\to 0$ | $0$ | $s$ | back to the prior, $y$ is ignored |
  right: |-
    \Sigma_{22} - \Sigma_{21}\Sigma_{11}^{-1}\Sigma_{12}
  wrong: |-
    \Sigma_{22} + \Sigma_{21}\Sigma_{11}^{-1}\Sigma_{12}

- part: hw5 1a
  style: log density with a changing constant, x and z reused as values, matches coefficients
  answer: |
    To save subscripts I write $x, z$ for the values of the two labels (the inputs never come up). $C$ is anything that doesn't depend on $x$, and changes from line to line. For $|\rho| < 1$,
    $$\Sigma = s\begin{pmatrix}1 & \rho\\ \rho & 1\end{pmatrix}, \qquad \Sigma^{-1} = \frac{1}{s(1-\rho^2)}\begin{pmatrix}1 & -\rho\\ -\rho & 1\end{pmatrix}.$$
    $$\begin{aligned}
    -2\log p(x \mid z) &= -2\log p(x, z) + C \\
    &= \frac{x^2 - 2\rho xz + z^2}{s(1-\rho^2)} + C \\
    &= \frac{x^2 - 2\rho xz}{s(1-\rho^2)} + C
    \end{aligned}$$
    A Gaussian $N(m, v)$ has $-2\log p = (x^2 - 2mx)/v + C$. Matching, $1/v = 1/(s(1-\rho^2))$ and $m = \rho z$. We observed $z = y$, so the distribution is $N(\rho y, s(1-\rho^2))$.

    Letting $\rho$ go up to 1 it collapses to a spike at $x = y$: the prediction is exact. For $\rho \to 0$ it is $N(0, s)$, i.e. $p(x \mid z) = p(x)$, and the observed label is no help.
  right: |-
    \Sigma^{-1} = \frac{1}{s(1-\rho^2)}
  wrong: |-
    \Sigma^{-1} = \frac{1}{s^2(1-\rho^2)}

- part: hw5 1a
  style: tries a naive guess, refutes it, then uses total variance
  answer: |
    One might guess $\mathrm{E}[Y_x \mid Y_z] = Y_z$, like nearest neighbour. But then $\mathrm{Cov}(Y_x, Y_z) = \mathrm{E}[Y_z^2] = s$, whereas the covariance is $\rho s$. So that fails unless $\rho = 1$, and we have to shrink.

    Conditioning a zero-mean joint Gaussian gives a Gaussian with a linear mean $bY_z$ and a variance that doesn't depend on the observed value. The same calculation with $b$ in it:
    $$\rho s = \mathrm{E}[Y_x Y_z] = \mathrm{E}\big[Y_z\,\mathrm{E}[Y_x \mid Y_z]\big] = bs \quad\Rightarrow\quad b = \rho.$$
    Total variance (no outer E needed on the first term, as it's constant):
    $$s = \mathrm{Var}(Y_x \mid Y_z) + \mathrm{Var}(\rho Y_z) = \mathrm{Var}(Y_x \mid Y_z) + \rho^2 s.$$
    So $Y_x \mid Y_z = y \sim N(\rho y, s - \rho^2 s)$.

    With $\rho = 1$ the nearest neighbour guess is right, and has zero error. With $\rho \to 0$ we shrink all the way to 0 and keep the whole prior variance $s$, so $y$ tells us nothing.
  right: |-
    \mathrm{Var}(Y_x \mid Y_z) + \mathrm{Var}(\rho Y_z)
  wrong: |-
    \mathrm{Var}(Y_x \mid Y_z) - \mathrm{Var}(\rho Y_z)

- part: hw5 1c
  style: letters defined in words
  answer: |
    Fix $x$. Call the base kernel of $x$ with itself $a$, and of $x$ with its mirror image $b$ (either order, by symmetry). The assumption with $z = -x$ says $k(-x, -x) = k(x, x)$, so that one is $a$ too.

    - $\mathrm{Var}(Y_x) = a + b$
    - $\mathrm{Var}(Y_{-x}) = k(-x,-x) + k(x,-x) = a + b$
    - $\mathrm{Cov}(Y_x, Y_{-x}) = k(x,-x) + k(-x,-x) = b + a$

    $$\mathrm{Corr} = \frac{b + a}{\sqrt{(a+b)(a+b)}} = 1$$
    (taking the variance to be positive, or there's no correlation to speak of).

    By 1a with $\rho = 1$, $Y_{-x} = Y_x$. They are then equal given any data as well, so $m(-x) = m(x)$: the predictive mean is even, a mirror image about 0.
  right: |-
    k(x,-x) + k(-x,-x) = b + a
  wrong: |-
    k(x,-x) + k(-x,x) = b + a

- part: hw5 1c
  style: proof by contradiction
  answer: |
    First, $k_s(-x, z) = k(-x, z) + k(x, z) = k_s(x, z)$, and since $k_s$ is a kernel it is symmetric, so the sign of the second argument doesn't matter either. So both labels have the same variance $s = k_s(x, x)$, which I take to be positive.

    Suppose the correlation is $\rho < 1$. Then
    $$\mathrm{Var}(Y_x - Y_{-x}) = 2s - 2\rho s > 0.$$
    But straight from the kernel,
    $$\mathrm{Var}(Y_x - Y_{-x}) = k_s(x,x) - 2k_s(x,-x) + k_s(-x,-x) = s - 2s + s = 0.$$
    So $0 > 0$, contradiction. A correlation can't be above 1, so $\rho = 1$.

    The difference has mean 0 and variance 0, so it is 0 with probability one, before or after seeing data. Hence $m(x) - m(-x) = 0$, and the mean curve is symmetric about the vertical axis.
  right: |-
    2s - 2\rho s > 0
  wrong: |-
    2s - \rho s > 0

- part: hw5 1c
  style: builds the process from the base GP, with a normalising constant to solve for
  answer: |
    Let $f$ be a zero-mean GP with the base kernel, and try $Y_x = c\,(f(x) + f(-x))$. This is a zero-mean GP with
    $$\mathrm{Cov}(Y_x, Y_z) = c^2\big[k(x,z) + k(x,-z) + k(-x,z) + k(-x,-z)\big] = 2c^2 k_s(x,z),$$
    because the assumption gives $k(x,-z) = k(-x,z)$ and (putting $-z$ for $z$) $k(-x,-z) = k(x,z)$. We want $2c^2 = 1$, so $c = 1/\sqrt2$.

    A zero-mean GP is determined by its kernel, so this is the $k_s$ process. Now it's obvious that $Y_{-x} = Y_x$, it's the same two terms. So
    $$\mathrm{Corr}(Y_x, Y_{-x}) = \mathrm{Corr}(Y_x, Y_x) = \frac{\mathrm{Var}(Y_x)}{\mathrm{Var}(Y_x)} = 1.$$

    Every sample path is even. The predictive mean is an average of sample paths, so it is even too, $m(x) = m(-x)$.
  right: |-
    c = 1/\sqrt2
  wrong: |-
    c = 1/2

- part: hw5 1c
  style: sign shorthand in a plain-text block
  answer: |
    Shorthand: $(+-)$ means $k(x, -x)$, $(--)$ means $k(-x,-x)$, etc. Going to $k_s$ adds a copy with the first sign flipped.

    ```
    symmetry:            (+-) = (-+)
    assumption, z = -x:  (--) = (++)

    Var Y_x    = (++) + (-+)
    Var Y_-x   = (--) + (+-)  =  (++) + (-+)
    Cov        = (+-) + (--)  =  (-+) + (++)
    ```

    All three are one number, so Corr = Cov / sqrt(Var · Var) = Var / Var = 1, as long as it isn't zero.

    The predictive mean is $m(x) = \sum_i \alpha_i k_s(x, x_i)$ with $\alpha = K^{-1}y$, which doesn't depend on the test point. Each $k_s(x, x_i) = k(x, x_i) + k(-x, x_i)$ is even in $x$, so $m$ is an even function. It's as if every training point had a twin at $-x_i$.
  right: |-
    Var Y_-x   = (--) + (+-)
  wrong: |-
    Var Y_-x   = (--) + (++)

- part: hw5 1c
  style: stationary warm-up first, then the general case
  answer: |
    To see what's going on I did the RBF kernel first, $k(x,z) = e^{-(x-z)^2/2}$. There $k(x,x) = 1$ and $k(-x,x) = e^{-2x^2}$, so
    $$\mathrm{Var}(Y_x) = \mathrm{Var}(Y_{-x}) = \mathrm{Cov}(Y_x, Y_{-x}) = 1 + e^{-2x^2}.$$

    The three are equal for any allowed $k$. Put $z = -x$:
    $$\mathrm{Cov}(Y_x, Y_z) = k(x,z) + k(-x,z) = k(x,z) + k(z,z) = k(-z,z) + k(z,z) = \mathrm{Var}(Y_z).$$
    Exchanging $x$ and $z$ (fine, since also $x = -z$) gives $\mathrm{Cov}(Y_z, Y_x) = \mathrm{Var}(Y_x)$, and these two covariances are the same because $k_s$ is a kernel, so symmetric. Calling the common value $s > 0$, $\mathrm{Corr} = s/(\sqrt{s}\sqrt{s}) = 1$.

    From 1a the conditional is $N(\rho y, s(1-\rho^2)) = N(y, 0)$, so whatever the label is at $x$, it's the same at $-x$. Therefore $m(x) = m(-x)$, the fit is mirror-symmetric about 0.
  right: |-
    k(-x,x) = e^{-2x^2}
  wrong: |-
    k(-x,x) = e^{-x^2}

- part: hw5 1c
  style: works backwards from the goal; primes and question marks
  answer: |
    I'll write $x' = -x$ (so $x'' = x$). The assumption says a prime can hop across the comma: $k(x', z) = k(x, z')$. Assuming nonzero variances, we need
    $$k_s(x, x') \overset{?}{=} \sqrt{k_s(x,x)\,k_s(x',x')}$$
    which is the same as
    $$k(x,x') + k(x',x') \overset{?}{=} \sqrt{\big(k(x,x) + k(x',x)\big)\big(k(x',x') + k(x,x')\big)}.$$
    Hopping, $k(x',x') = k(x,x'') = k(x,x)$, and by symmetry $k(x',x) = k(x,x')$. So the left side and both brackets are all $v = k(x,x) + k(x,x')$, and the question is whether $v = \sqrt{v^2}$. Yes, because $v$ is a variance and so not negative. Every step is reversible, so $\mathrm{Corr}(Y_x, Y_{x'}) = 1$.

    Mean: $m(x) = k_s(x, X)K^{-1}y$ for training inputs $X$, and $k_s(x', X) = k(x', X) + k(x, X) = k_s(x, X)$. So $m(x') = m(x)$, an even function.
  right: |-
    \sqrt{k_s(x,x)\,k_s(x',x')}
  wrong: |-
    k_s(x,x)\,k_s(x',x')

- part: hw5 2a
  style: weights normalised to sum to one, same letter kept
  answer: |
    The two sums share no variable, so do each side alone. Dividing all of a side's weights by their total only scales its loss by a positive number and doesn't move the minimiser, so WLOG $\sum w_i = 1$.

    Let $\mu = \sum w_i y_i$. Then
    $$\sum w_i (y_i - T)^2 = \sum w_i y_i^2 - 2T\mu + T^2 = (T - \mu)^2 + \sum w_i y_i^2 - \mu^2.$$
    Only $(T-\mu)^2$ involves $T$, and it's positive except at $T = \mu$. So $T = \sum w_i y_i$ is the unique best value.

    In terms of the original weights,
    $$T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}, \qquad T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}.$$
  right: |-
    \sum w_i y_i^2 - \mu^2
  wrong: |-
    \sum w_i y_i^2 + \mu^2

- part: hw5 2a
  style: halves the loss, then solves the first-order condition in bare lines
  answer: |
    I use half the loss so the 2s go away (same minimiser). For one side, as the other side's sum is a constant:

    $$\ell(T) = \tfrac12\sum w_i (y_i - T)^2$$
    $$\ell'(T) = \sum w_i (T - y_i) = 0$$
    $$T\sum w_i = \sum w_i y_i$$
    $$T = \frac{\sum w_i y_i}{\sum w_i}$$

    $\ell'' = \sum w_i > 0$ everywhere since the weights are positive, so $\ell$ is strictly convex and its one stationary point is the global minimum. Summing over $L$ gives $T_L$ and over $R$ gives $T_R$: each is the weighted mean of the labels on its side.
  right: |-
    \ell'(T) = \sum w_i (T - y_i)
  wrong: |-
    \ell'(T) = \sum w_i (y_i - T)

- part: hw5 2a
  style: supposes a better value exists; T names the optimum
  answer: |
    Claim: each side should predict its weighted mean. The sides don't interact, so take one, and from here on let $T = \sum w_i y_i / \sum w_i$. Note that
    $$\sum w_i (y_i - T) = 0. \tag{1}$$

    Suppose some other value $T + d$, $d \neq 0$, did at least as well:
    $$\sum w_i (y_i - T - d)^2 \le \sum w_i (y_i - T)^2.$$
    Expand the left and cancel the right:
    $$-2d\sum w_i (y_i - T) + d^2\sum w_i \le 0.$$
    By (1), $d^2 \sum w_i \le 0$. Dividing by $d^2$, $\sum w_i \le 0$. But the weights are positive, so there is no such $d$.

    Therefore $T_L = \sum_L w_i y_i / \sum_L w_i$ and $T_R = \sum_R w_i y_i / \sum_R w_i$ beat every other pair.
  right: |-
    -2d\sum w_i (y_i - T) + d^2\sum w_i
  wrong: |-
    -2d\sum w_i (y_i - T) + d\sum w_i

- part: hw5 2a
  style: quotes weighted least squares, with X and W reused as matrices
  answer: |
    This is weighted least squares, with loss $(y - X\beta)^\top W (y - X\beta)$ and $W = \mathrm{diag}(w_i)$. From the regression lecture, the gradient is $-2X^\top W(y - X\beta)$, the Hessian is $2X^\top W X$, and if that's positive definite the unique global minimum is
    $$\beta = (X^\top W X)^{-1}X^\top W y.$$
    Here $\beta = (T_L, T_R)^\top$, and $X$ isn't the original feature but the side indicators: $x_i = (1, 0)$ on the left and $x_i = (0, 1)$ on the right. No point is on both sides, so
    $$X^\top W X = \begin{pmatrix} \sum_L w_i & 0 \\ 0 & \sum_R w_i \end{pmatrix}, \qquad X^\top W y = \begin{pmatrix} \sum_L w_i y_i \\ \sum_R w_i y_i \end{pmatrix}.$$
    The diagonal is positive (positive weights, nonempty sides), so it is positive definite, and the minimum is at
    $$T_L = \frac{\sum_L w_i y_i}{\sum_L w_i}, \quad T_R = \frac{\sum_R w_i y_i}{\sum_R w_i}.$$
  right: |-
    \beta = (X^\top W X)^{-1}X^\top W y
  wrong: |-
    \beta = (X^\top W X)^{-1}X^\top y

- part: hw5 2a
  style: parabola with absorbed constants, indices dropped
  answer: |
    Dropping the $i$'s. As a function of $T_L$ (sums over the left points),

    loss $= T_L^2 \sum w - 2T_L \sum wy + \text{const}$

    where const swallows $\sum wy^2$ and the whole right side. That's $ax^2 + bx + c$ with $x = T_L$, $a = \sum w$ and $b = -2\sum wy$. Since
    $$ax^2 + bx + c = a\left(x + \frac{b}{2a}\right)^2 + \text{const}$$
    (a different const) and $a > 0$, the lowest point is at $x = -b/2a$, so

    $$T_L = \frac{2\sum wy}{2\sum w} = \frac{\sum wy}{\sum w}.$$

    This doesn't depend on what $T_R$ is, so we can minimise both at once. $T_R = \sum wy / \sum w$ too, with the sums now over the right points.
  right: |-
    a\left(x + \frac{b}{2a}\right)^2
  wrong: |-
    a\left(x - \frac{b}{2a}\right)^2

- part: hw5 2a
  style: shifts the labels so the weighted mean is zero
  answer: |
    Each sum has its own $T$, so minimise them separately.

    **Easy case: $\sum w_i y_i = 0$.** No cross term, so
    $$\sum w_i (y_i - T)^2 = \sum w_i y_i^2 + T^2\sum w_i \ \ge\ \sum w_i y_i^2,$$
    with equality only at $T = 0$, as $w_i > 0$.

    **Any other case.** The loss only sees $y_i - T$, so it's unchanged by $y_i \leftarrow y_i - c$, $T \leftarrow T - c$. Choose $c$ to land in the easy case:
    $$\sum w_i (y_i - c) = 0 \iff c = \frac{\sum w_i y_i}{\sum w_i}.$$
    The best shifted value is $0$, so the best unshifted one is $T = c$.

    So $T_L$ is the $w$-weighted average of the labels in $L$, and $T_R$ is that of the labels in $R$.
  right: |-
    \sum w_i y_i^2 + T^2\sum w_i
  wrong: |-
    \sum w_i y_i^2 + T^2

- part: hw5 2c
  style: uses P = TW, which holds at the optimum
  answer: |
    The side predicts its best value from 2a, so $P = TW$ throughout.

    $$\begin{aligned}
    \sum w_i (y_i - T)^2 &= Q - 2TP + T^2 W \\
    &= Q - 2TP + TP \\
    &= Q - TP \\
    &= Q - P^2/W
    \end{aligned}$$

    $W > 0$ because the side isn't empty. The cut's loss is this for $L$ plus this for $R$.
  right: |-
    Q - 2TP + T^2 W
  wrong: |-
    Q - 2TP + T^2

- part: hw5 2c
  style: weighted variance, with normalised weights as probabilities
  answer: |
    Pick a point of the side at random with probability $w_i / W$, and let $y$ be its label. Then $\mathrm{E}\,y = P/W$, which is the $T$ from 2a, and $\mathrm{E}\,y^2 = Q/W$.

    Per unit of weight,
    $$\text{loss} = \mathrm{E}(y - T)^2 = \mathrm{Var}(y) = \frac{Q}{W} - \left(\frac{P}{W}\right)^2,$$
    by the usual $\mathrm{Var}(X) = \mathrm{E}[X^2] - \mathrm{E}[X]^2$.

    The side has $W$ units of weight, so its actual loss is $W$ times that:
    $$\boxed{Q - \frac{P^2}{W}}$$
  right: |-
    \left(\frac{P}{W}\right)^2
  wrong: |-
    \frac{P^2}{W}

- part: hw5 2c
  style: residuals sum to zero, so one factor loses its T
  answer: |
    Let $r_i$ be the residual, label minus prediction. Setting the derivative to zero in 2a gave $\sum w_i r_i = 0$ and $T = P/W$. So we can replace one of the two $r_i$'s by $y_i$ for free:

    $$\sum w_i r_i^2 = \sum w_i r_i y_i - T\underbrace{\sum w_i r_i}_{0} = \sum w_i (y_i - T)\,y_i = Q - TP.$$

    So a side loses $Q - P^2/W$.

    Check with one point: $W = w$, $P = wy$, $Q = wy^2$, so $Q = P^2/W$ and the loss is 0, as it should be.
  right: |-
    \sum w_i (y_i - T)\,y_i = Q - TP
  wrong: |-
    \sum w_i (y_i - T)\,y_i = Q - TW

- part: hw5 2c
  style: L reused for loss; drops the constant Q afterwards
  answer: |
    Writing $L$ for the loss of a side (sorry, not the left set),
    $$L(T) = \sum w_i y_i^2 - 2T\sum w_i y_i + T^2\sum w_i = W\left(T - \frac PW\right)^2 + Q - \frac{P^2}{W}.$$
    The best $T$ kills the square, leaving
    $$L = Q - \frac{P^2}{W}.$$

    For the whole cut, $Q_L + Q_R$ is the same wherever we cut, so
    $$L_L + L_R = \text{const} - \frac{P_L^2}{W_L} - \frac{P_R^2}{W_R}.$$
    If you only want to compare cuts you can therefore take $Q = 0$ and score a side by $-P^2/W$, but the real loss needs the $Q$.
  right: |-
    W\left(T - \frac PW\right)^2
  wrong: |-
    \left(T - \frac PW\right)^2

- part: hw5 2c
  style: unit weights first, then Pythagoras with rescaled vectors
  answer: |
    With all $w_i = 1$ this is the stats identity $\sum (y_i - \bar y)^2 = \sum y_i^2 - (\sum y_i)^2/n$, where $W = n$. So I expect $Q - P^2/W$.

    For general weights, absorb them into the vectors: $\mathbf{y} = (\sqrt{w_i}\,y_i)_i$ and $\mathbf{u} = (\sqrt{w_i})_i$. Then
    $$\|\mathbf y\|^2 = Q, \qquad \mathbf y \cdot \mathbf u = P, \qquad \|\mathbf u\|^2 = W,$$
    and the loss is $\|\mathbf y - T\mathbf u\|^2$. The best $T\mathbf u$ is the projection of $\mathbf y$ on $\mathbf u$, so the residual is perpendicular to it, and Pythagoras says
    $$Q = \text{loss} + \|T\mathbf u\|^2 = \text{loss} + \frac{P^2}{W^2}\,W.$$
    Solving, loss $= Q - P^2/W$, as expected.
  right: |-
    \|\mathbf u\|^2 = W
  wrong: |-
    \|\mathbf u\| = W

- part: hw5 2c
  style: least level at which a quadratic has a root; discriminant
  answer: |
    Ask which losses $\ell$ a side can have. Expanding the square, we need a $T$ that solves
    $$WT^2 - 2PT + Q - \ell = 0.$$
    $W > 0$, so the parabola opens upwards. Above its minimum there are two solutions, below there are none, and at the least loss there's exactly one, so the discriminant vanishes:

    $4P^2 - 4W(Q - \ell) = 0$

    → $P^2 = WQ - W\ell$

    → $\ell = \dfrac{WQ - P^2}{W} = Q - \dfrac{P^2}{W}$

    The double root is $T = 2P/(2W) = P/W$, which agrees with 2a.
  right: |-
    P^2 = WQ - W\ell
  wrong: |-
    P^2 = WQ + W\ell

- part: hw1 1d
  style: costs rescaled to 10 and 1
  answer: |
    Multiplying both costs by 10 multiplies every classifier's loss by 10 and doesn't change which is best, so I'll work with $c(1) = 10$, $c(0) = 1$, and $\rho$ and $W$ in these units.

    **Scheme.** Make each positive row 10 times as likely and renormalise: $p'_i = c(y_i)p_i/W$, where $W = 10\Pr(y=1) + \Pr(y=0)$ under $D$. Draw a big sample from $p'$ and return `learn(X, y)` on it.

    **Proof.** For any $h$,
    $$\mathrm{err}_{D'}(h) = \frac{10}{W}\sum_{i: y_i = 1} p_i\,1(h(x_i) = 0) + \frac1W\sum_{i: y_i = 0} p_i\,1(h(x_i) = 1) = \frac{\rho(h)}{W}.$$
    $W$ is positive and the same for all $h$, so the classifier with the least error on $D'$ has the least $\rho$. The box minimises the sample error, and as the sample grows its row frequencies tend to $p'_i$, so for a big enough sample that's (with high probability) the one it finds.
  right: |-
    W = 10\Pr(y=1) + \Pr(y=0)
  wrong: |-
    W = \Pr(y=1) + 10\Pr(y=0)

- part: hw1 1d
  style: contradiction
  answer: |
    Sample many rows from $D'(x,y) = c(y)D(x,y)/W$ as in 1c, give them to `learn`, and call the result $h$. I take the sample to be large enough to stand in for $D'$, so $h$ has the least $\mathrm{err}_{D'}$.

    For any classifier $f$,
    $$\rho(f) = \sum_{x,y} D(x,y)\,c(y)\,1(f(x) \ne y) = \sum_{x,y} W D'(x,y)\,1(f(x) \ne y) = W\,\mathrm{err}_{D'}(f).$$

    Now say $h$ isn't the best, and $g$ is better. Then
    $$\rho(g) < \rho(h)$$
    $$W\,\mathrm{err}_{D'}(g) < W\,\mathrm{err}_{D'}(h)$$
    $$\mathrm{err}_{D'}(g) < \mathrm{err}_{D'}(h)$$
    since $W = \mathrm{E}[c(y)] > 0$. But then the box wouldn't have returned $h$. So there's no such $g$. ∎
  right: |-
    \sum_{x,y} W D'(x,y)\,1(f(x) \ne y)
  wrong: |-
    \sum_{x,y} \frac{1}{W} D'(x,y)\,1(f(x) \ne y)

- part: hw1 1d
  style: argmin chain with constants dropped
  answer: |
    Reweight, $p'_i \propto c(y_i)\,p_i$, resample from $p'$, and run the box on the sample. In the limit of a large sample the sample error is $\mathrm{err}_{D'}$, so (with any minimiser allowed in a tie)

    $$\begin{aligned}
    \texttt{learn} &= \arg\min_h \mathrm{err}_{D'}(h) \\
    &= \arg\min_h \sum_i \frac{c(y_i)p_i}{\sum_j c(y_j)p_j}\,1(h(x_i) \ne y_i) \\
    &= \arg\min_h \sum_i c(y_i)\,p_i\,1(h(x_i) \ne y_i) \\
    &= \arg\min_h \rho(h).
    \end{aligned}$$

    The denominator that disappears in line 3 is $W$, a positive number with no $h$ in it, so it changes the min but not the argmin.
  right: |-
    \sum_i c(y_i)\,p_i\,1(h(x_i) \ne y_i)
  wrong: |-
    \sum_i c(y_i)\,p_i\,1(h(x_i) = y_i)

- part: hw1 1d
  style: rejection sampling, with FN and FP defined in words
  answer: |
    Scheme: draw rows from $D$. Keep all the positives, and keep a negative only one time in ten, at random. When there are plenty, call `learn` on the kept rows.

    So $\Pr(\text{keep} \mid y) = c(y)$, and $\Pr(\text{keep}) = \sum_i p_i c(y_i) = W$. By Bayes the kept rows have probabilities $p_i c(y_i)/W$, which is $D'$.

    Let FN and FP be the chances that a row drawn from $D$ is a false negative and a false positive of $h$ (joint probabilities, not rates within a class). Then $\rho = \text{FN} + 0.1\,\text{FP}$. What the box sees, given enough rows, is
    $$\text{error} = \Pr(\text{wrong} \mid \text{keep}) = \frac{\Pr(\text{wrong}, \text{keep})}{\Pr(\text{keep})} = \frac{1 \cdot \text{FN} + 0.1 \cdot \text{FP}}{W} = \frac{\rho}{W}.$$
    Keeping has nothing to do with $h$, so $W$ is a fixed positive number, and least error = least $\rho$.
  right: |-
    \frac{1 \cdot \text{FN} + 0.1 \cdot \text{FP}}{W}
  wrong: |-
    \frac{0.1 \cdot \text{FN} + 1 \cdot \text{FP}}{W}

- part: hw1 1d
  style: solves for the unknown distribution; code
  answer: |
    Let $e_i$ be 1 if $h$ gets row $i$ wrong and 0 if not. We'd like a $q$ and a constant $\lambda$ with
    $$\sum_i q_i e_i = \lambda \sum_i p_i c_i e_i$$
    whatever $h$ is ($c_i$ is row $i$'s cost). It's enough to match term by term, $q_i = \lambda p_i c_i$. And $q$ must be a distribution:
    $$\lambda\sum_i p_i c_i = 1 \;\Rightarrow\; \lambda = \frac{1}{\sum_i p_i c_i} = \frac1W > 0.$$
    So $q = D'$, and the first equation reads $\mathrm{err}_{D'} = \lambda\rho$.

    ```python
    q = p * np.where(y == 1, 1, 0.1)
    q = q / q.sum()
    i = rng.choice(len(q), size=n, p=q)
    h = learn(X[i], y[i])
    ```

    For $n \to \infty$ the sample is distributed as $q$, so the returned $h$ has $\lambda\rho(h) \le \lambda\rho(h')$ for every $h'$. Cancel $\lambda$ and we're done.
  right: |-
    \lambda = \frac{1}{\sum_i p_i c_i}
  wrong: |-
    \lambda = \frac{1}{\sum_i c_i}

- part: hw1 1d
  style: quotes importance sampling with its own p and q; finite-sample slack
  answer: |
    Importance sampling says $\mathrm{E}_p[f] = \mathrm{E}_q[f \cdot p/q]$. Take $p = D$, $q = D' = cD/W$, and $f = c \cdot 1(h \ne y)$. Then $p/q = W/c$, the costs cancel, and
    $$\rho(h) = \mathrm{E}_{D'}[W \cdot 1(h \ne y)] = W\,\mathrm{err}_{D'}(h).$$

    So my scheme is to draw $n$ examples from $D'$ and return the box's answer $\hat h$.

    Let $h^*$ have the least $\rho$, and suppose the sample's row frequencies are within $\epsilon$ of $D'$ in total. Then every classifier's sample error $\widehat{\mathrm{err}}$ is within $\epsilon$ of its true one, and
    $$\rho(\hat h)/W \le \widehat{\mathrm{err}}(\hat h) + \epsilon \le \widehat{\mathrm{err}}(h^*) + \epsilon \le \rho(h^*)/W + 2\epsilon,$$
    the middle step being the box's guarantee. By the law of large numbers $\epsilon \to 0$. A finite table has only finitely many possible values of $\rho$, so once $2W\epsilon$ is below the gap between the best two, $\rho(\hat h) = \rho(h^*)$.
  right: |-
    p/q = W/c
  wrong: |-
    p/q = c/W

- part: hw1 3
  style: conditioning suppressed in the notation
  answer: |
    Fix $x$. Everything below is conditional on $X = x$, so I'll stop writing it: $p(y)$ means $p(y \mid x)$, and the same for E and Var.

    With $\mu = \mathrm{E}[Y]$,
    $$\begin{aligned}
    \mathrm{E}[(Y - g)^2] &= \sum_y p(y)\,(y - \mu + \mu - g)^2 \\
    &= \mathrm{Var}(Y) + 2(\mu - g)\,\mathrm{E}[Y - \mu] + (\mu - g)^2 \\
    &= \mathrm{Var}(Y) + (\mu - g)^2.
    \end{aligned}$$
    We can't do anything about the variance, and the square is 0 if $g = \mu$ and positive otherwise. So the best guess is $g = \mathrm{E}[Y]$, or with the condition put back, $g(x) = \mathrm{E}[Y \mid x]$.
  right: |-
    (y - \mu + \mu - g)^2
  wrong: |-
    (y - \mu + \mu + g)^2

- part: hw1 3
  style: joint probabilities as unnormalised weights; first-order condition
  answer: |
    The total loss is $\sum_x \sum_y p(x,y)(y - g(x))^2$. Each $g(x)$ appears only in its own inner sum, so minimise those one at a time. For an $x$ with $p(x) > 0$, call it
    $$J(g) = \sum_y p(x,y)(y - g)^2.$$
    (This is the conditional loss up to the factor $p(x)$, which doesn't matter.) Differentiate, set to zero, and drop the $-2$:

    $$\sum_y p(x,y)(y - g) = 0$$
    $$\sum_y y\,p(x,y) = g\,p(x)$$
    $$g = \sum_y y\,p(y \mid x) = \mathrm{E}[Y \mid x]$$

    $J'' = 2p(x) > 0$ for all $g$, so $J$ is strictly convex and every other guess has more loss.
  right: |-
    \sum_y y\,p(x,y) = g\,p(x)
  wrong: |-
    \sum_y y\,p(x,y) = g

- part: hw1 3
  style: assumes a better guess and refutes it
  answer: |
    The best guess is $m = \mathrm{E}[Y \mid x]$. Imagine somebody has a better one, $g$:

    $$\mathrm{E}[(Y-g)^2 \mid x] < \mathrm{E}[(Y-m)^2 \mid x]$$

    Expand both, and cancel $\mathrm{E}[Y^2 \mid x]$:

    $$g^2 - 2gm < m^2 - 2m^2$$
    $$g^2 - 2gm + m^2 < 0$$
    $$(g - m)^2 < 0$$

    which no real number manages. So nobody does better than $m$. Running the same lines with $=$ in place of $<$ gives $(g-m)^2 = 0$, so the only guess that ties is $g = m$ itself.
  right: |-
    g^2 - 2gm + m^2 < 0
  wrong: |-
    g^2 - 2gm - m^2 < 0

- part: hw1 3
  style: binary warm-up with p reused, then the general case
  answer: |
    Warm-up, for a 0/1 label, with $p$ the chance of a 1 given $x$. Here $Y^2 = Y$, so
    $$\text{loss} = p(1-g)^2 + (1-p)g^2 = p - 2pg + g^2 = (g - p)^2 + p(1-p),$$
    and the best guess is $g = p$, the mean of the label.

    That suggests the general proof. For any label, let $a$ and $b$ be its first and second moments given $x$ (above, $a = b = p$). Then
    $$\text{loss} = b - 2ag + g^2 = (g - a)^2 + (b - a^2) \ge b - a^2,$$
    with equality exactly when $g = a$. The bound doesn't depend on $g$, so no guess beats
    $$g(x) = a = \sum_y y\,p(y \mid x) = \mathrm{E}[Y \mid x].$$
  right: |-
    p(1-g)^2 + (1-p)g^2
  wrong: |-
    pg^2 + (1-p)(1-g)^2

- part: hw1 3
  style: quotes the variance identity with X as a dummy variable
  answer: |
    For any random variable $X$ (not our feature, just the formula from probability), $\mathrm{E}[X^2] = \mathrm{Var}(X) + \mathrm{E}[X]^2$. It holds in any distribution, so use it in $p(y \mid x)$, on the error $Y - g$:

    $$\underbrace{\mathrm{E}[(Y-g)^2 \mid x]}_{\text{loss}} = \underbrace{\mathrm{Var}(Y - g \mid x)}_{\text{noise}} + \underbrace{(\mathrm{E}[Y \mid x] - g)^2}_{\text{bias}^2}$$

    Given $x$ the guess is a constant, so noise $= \mathrm{Var}(Y \mid x)$ whatever we guess. Thus loss $\ge$ noise always, and

    loss = noise $\iff$ bias = 0 $\iff$ $g = \mathrm{E}[Y \mid x]$.

    So the conditional mean is the best guess, and the only one.
  right: |-
    \mathrm{Var}(X) + \mathrm{E}[X]^2
  wrong: |-
    \mathrm{Var}(X) - \mathrm{E}[X]^2

- part: hw1 3
  style: inner-product shorthand; g is the optimum and f the rival
  answer: |
    I treat guesses as functions of $X$, and write $\langle U, V\rangle = \mathrm{E}[UV]$, so the loss of $f$ is $\|Y - f\|^2$. Take $g = \mathrm{E}[Y \mid X]$ and write $Y = g + \varepsilon$.

    1. $\mathrm{E}[\varepsilon \mid x] = g(x) - g(x) = 0$.
    2. So for any function $u$ of $X$, $\langle \varepsilon, u\rangle = \sum_x p(x)\,u(x)\,\mathrm{E}[\varepsilon \mid x] = 0$.
    3. For a rival $f$, use $u = g - f$. No cross term, so Pythagoras: $\|Y - f\|^2 = \|Y - g\|^2 + \|g - f\|^2$.
    4. Hence $\|Y - f\| \ge \|Y - g\|$, with equality only if $f = g$ wherever $p(x) > 0$.

    So given $x$, guess $\mathrm{E}[Y \mid x]$. (A guess that did better at even one such $x$ could be patched into $g$ to make an $f$ that breaks 4.)
  right: |-
    \|Y - g\|^2 + \|g - f\|^2
  wrong: |-
    \|Y - g\|^2 - \|g - f\|^2
